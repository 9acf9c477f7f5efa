// Makes a rule an ordinary pattern, which either driver can run.

#ifndef CANONFORM_RULES_RULEPATTERN_H
#define CANONFORM_RULES_RULEPATTERN_H

#include "mlir/IR/DialectRegistry.h"
#include "rules/Rule.h"

namespace canonform {

void addRulePattern(const PdlRule &rule, mlir::RewritePatternSet &patterns);

/// A context that gets `dialects` loads all that the rule's pattern needs.
void addRuleDialects(const PdlRule &rule, mlir::DialectRegistry &dialects);

} // namespace canonform

#endif // CANONFORM_RULES_RULEPATTERN_H
