// Checks what a profile wrote against what the registry declares.

#ifndef CANONFORM_PLAN_SETTINGS_H
#define CANONFORM_PLAN_SETTINGS_H

#include "canonform/Plan.h"

namespace canonform {

/// Gives each setting its declared type, on top of `options`.
llvm::Expected<Options> resolveOptions(const Word &owner,
                                       llvm::ArrayRef<OptionSetting> settings,
                                       llvm::ArrayRef<OptionInfo> declared,
                                       Options options);

/// The declaration of a setting, or null if there is none.
const OptionInfo *findOption(const OptionSetting &setting,
                             llvm::ArrayRef<OptionInfo> declared);

/// The default of a count, if that is a word such as `unlimited`.
const std::string *findWordDefault(const OptionInfo &count);

llvm::Expected<PlannedGroup> resolveGroup(const Selection &group,
                                          const Registry &registry);

/// Its options default to those of the one of `groups` that establishes it.
llvm::Expected<PlannedInvariant>
resolveInvariant(const Selection &invariant, const Registry &registry,
                 llvm::ArrayRef<PlannedGroup> groups);

/// An invariant's own options, and `severity`.
std::vector<OptionInfo> getOptionInfos(const InvariantInfo &invariant);

llvm::Error resolveDriver(llvm::ArrayRef<OptionSetting> settings,
                          PhasePlan &phase);

Behavior behaviorOf(const PatternInfo &pattern, const Options &options);

Names textsOf(llvm::ArrayRef<Word> words);

} // namespace canonform

#endif // CANONFORM_PLAN_SETTINGS_H
