// `rules:` in a profile. The files become a group, which is planned like any.

#ifndef CANONFORM_RULES_RULEGROUP_H
#define CANONFORM_RULES_RULEGROUP_H

#include "canonform/Plan.h"
#include "rules/Rule.h"

namespace canonform {

/// What a profile may say of one file.
std::vector<OptionInfo> getRuleFileOptionInfos();

/// Reads each file once, however many phases list it.
class RuleLoader {
public:
  /// Null if `body` has no rules.
  llvm::Expected<std::shared_ptr<const GroupInfo>>
  makeGroup(const ProfileBody &body);

private:
  /// By path and include folders.
  std::map<std::pair<std::string, Names>, std::vector<PdlRule>> files;
};

/// `rules`, and the public name of each rule, if the plan has any.
Names getRuleNames(const Plan &plan);

/// The dialects that the plan's rules need loaded, besides PDL's own.
Names getRuleDialects(const Plan &plan);

/// Checks the ops, types and attributes that the plan's rules name.
llvm::Error checkRules(const Plan &plan, const mlir::DialectRegistry &dialects);

} // namespace canonform

#endif // CANONFORM_RULES_RULEGROUP_H
