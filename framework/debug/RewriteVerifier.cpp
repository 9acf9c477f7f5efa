#include "debug/RewriteVerifier.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/IR/Verifier.h"

using namespace mlir;

namespace canonform {

void RewriteVerifier::beginStep(const Step &step, Operation *newRoot) {
  root = newRoot;
  // The driver's own steps leave their root in place. If that is a function,
  // there is no need to verify the module around it.
  scope = step.rewrite == kRegionsStep &&
                  root->hasTrait<OpTrait::IsIsolatedFromAbove>()
              ? root
              : getScope(root);
  fingerprint.emplace(root);
  created.clear();
  modified.clear();
  erased.reset();
  isRootErased = false;
}

void RewriteVerifier::notifyOperationInserted(Operation *op,
                                              OpBuilder::InsertPoint previous) {
  if (previous.isSet())
    notifyOperationModified(op);
  else
    created.insert(op);
}

void RewriteVerifier::notifyOperationModified(Operation *op) {
  if (!created.contains(op))
    modified.insert(op);
}

void RewriteVerifier::notifyOperationErased(Operation *op) {
  isRootErased |= op == root;
  modified.remove(op);
  if (!created.remove(op))
    erased = op->getName();
}

std::string RewriteVerifier::describeChange() {
  auto describe = [](StringRef verb, OperationName op) {
    return (verb + " '" + op.getStringRef() + "'").str();
  };
  if (erased)
    return describe("erased", *erased);
  if (!created.empty())
    return describe("created", created.front()->getName());
  if (*fingerprint != OperationFingerPrint(root))
    return describe("modified", root->getName());
  for (Operation *op : modified)
    if (op != root)
      return describe("modified", op->getName());
  return "";
}

bool RewriteVerifier::isScopeLarge() {
  constexpr size_t kLarge = 500;
  auto [entry, isNew] = isLarge.try_emplace(scope);
  size_t ops = 0;
  if (isNew)
    entry->second = scope
                        ->walk([&](Operation *) {
                          return WalkResult(success(++ops < kLarge));
                        })
                        .wasInterrupted();
  return entry->second;
}

/// Fails also where it only has doubts, which verifying the scope then settles.
LogicalResult RewriteVerifier::verifyAroundChanges() {
  llvm::SetVector<Operation *> touched = created;
  touched.insert_range(modified);
  if (!isRootErased)
    touched.insert(root);
  for (Operation *op : llvm::to_vector(touched))
    touched.insert_range(op->getUsers());

  DominanceInfo dominance;
  auto isSound = [&](Operation *op) {
    Operation *parent = op->getParentOp();
    return parent && isValid(op) && (parent == scope || isValid(parent)) &&
           llvm::all_of(op->getOperands(), [&](Value operand) {
             return dominance.properlyDominates(operand, op);
           });
  };
  return success(llvm::all_of(touched, isSound));
}

LogicalResult RewriteVerifier::verifyScope() {
  if ((isThorough || !isScopeLarge() || failed(verifyAroundChanges())) &&
      failed(verify(scope)))
    return failure();
  // Only the enclosing symbol table would check these.
  SymbolTableCollection symbols;
  for (Operation *op : llvm::concat<Operation *const>(created, modified))
    if (auto user = dyn_cast<SymbolUserOpInterface>(op))
      if (failed(user.verifySymbolUses(symbols)))
        return failure();
  return success();
}

LogicalResult RewriteVerifier::endStep(const Step &step, bool applied) {
  std::string change;
  std::vector<std::pair<Location, std::string>> complaints;
  if (applied) {
    ScopedDiagnosticHandler collect(
        scope->getContext(), [&](Diagnostic &found) {
          complaints.emplace_back(found.getLocation(), found.str());
        });
    if (succeeded(verifyScope()))
      return success();
  } else {
    change = describeChange();
    // Whether a folded value can be a constant shows only when it is made, so
    // the driver leaves those that it made so far to be cleared up.
    if (change.empty() ||
        (step.rewrite.starts_with("fold.") && !erased && modified.empty() &&
         *fingerprint == OperationFingerPrint(root)))
      return success();
  }

  foundFault = true;
  InFlightDiagnostic error = emitError(step.location);
  if (applied)
    error << "rewrite " << step.number << ", " << step.rewrite << " on '"
          << step.op << "', left invalid IR";
  else
    error << step.rewrite << " on '" << step.op << "' " << change
          << " and then reported failure";
  for (const auto &[location, message] : complaints)
    error.attachNote(location) << message;
  error << "\n  --max-rewrites=" << step.number - 1 << " gives the IR before it"
        << adviseDisabling(step.rewrite);
  return failure();
}

} // namespace canonform
