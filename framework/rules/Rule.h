// One PDL pattern of a project's, apart from any MLIRContext.

#ifndef CANONFORM_RULES_RULE_H
#define CANONFORM_RULES_RULE_H

#include "canonform/Options.h"
#include "canonform/Profile.h"
#include "mlir/IR/PatternMatch.h"

namespace canonform {

struct PdlRule {
  /// Without `rules.`.
  std::string name;
  SourcePosition position;
  /// A module that holds it alone, with the locations of its source.
  std::string pdl;
  /// One entry for each op that a rewrite creates, or replaces or erases.
  Names created;
  Names removed;
  /// Those whose ops it creates, or whose types and attributes it spells.
  Names dialects;
};

/// Splits PDL text into its patterns. Messages name `path`.
llvm::Expected<std::vector<PdlRule>> readRules(llvm::StringRef pdl,
                                               llvm::StringRef path);

/// Checks the rule's ops, types and attributes against the dialects that
/// `context` can load.
llvm::Error checkRule(const PdlRule &rule, mlir::MLIRContext &context);

/// Parses a rule that has passed `checkRule` for the context's dialects.
mlir::OwningOpRef<mlir::ModuleOp> parseRule(const PdlRule &rule,
                                            mlir::MLIRContext &context);

} // namespace canonform

#endif // CANONFORM_RULES_RULE_H
