// Collects the dialects' canonicalization patterns, and names them.

#include "canonicalize/Canonicalize.h"

using namespace mlir;

namespace canonform {
namespace {

/// Patterns that are plain functions have no name. An op's are listed here in
/// the order in which it adds them.
constexpr std::pair<StringLiteral, StringLiteral> kFunctionNames[] = {
    {"acc.atomic.update", "SimplifyUpdate"},
    {"amdgpu.lds_barrier", "EraseRedundantBarrier"},
    {"async.create_group", "EraseEmptyGroup"},
    {"cf.assert", "EraseTrueAssert"},
    {"cf.br", "SimplifyBranch"},
    {"cf.switch", "OnlyDefault"},
    {"cf.switch", "DropCasesMatchingDefault"},
    {"cf.switch", "ConstantValue"},
    {"cf.switch", "PassThrough"},
    {"cf.switch", "FromSwitchOnSameValue"},
    {"cf.switch", "FromDefaultOfSwitchOnSameValue"},
    {"func.call_indirect", "ToDirectCall"},
    {"gpu.barrier", "EraseRedundantBarrier"},
    {"index.add", "ReassociateConstants"},
    {"index.and", "ReassociateConstants"},
    {"index.cmp", "CompareDifferenceWithZero"},
    {"index.maxs", "ReassociateConstants"},
    {"index.maxu", "ReassociateConstants"},
    {"index.mins", "ReassociateConstants"},
    {"index.minu", "ReassociateConstants"},
    {"index.mul", "ReassociateConstants"},
    {"index.or", "ReassociateConstants"},
    {"index.xor", "ReassociateConstants"},
    {"linalg.pack", "SimplifyPack"},
    {"linalg.unpack", "SimplifyUnpack"},
    {"omp.atomic.update", "SimplifyUpdate"},
    {"tosa.select", "SelectOfNot"},
    {"vector.extract", "ExtractOfShapeCastToShapeCast"},
    {"vector.extract", "ExtractOfFromElements"},
    {"vector.from_elements", "FromElementsToBroadcast"},
};

StringRef nameOfFunction(StringRef root, unsigned ordinal) {
  for (const auto &[op, name] : kFunctionNames)
    if (op == root && ordinal-- == 0)
      return name;
  return "Canonicalize";
}

/// Without namespaces and template arguments, whose spelling varies.
StringRef nameOfClass(StringRef debugName) {
  StringRef qualified = debugName.split('<').first;
  return qualified.substr(qualified.rfind(':') + 1);
}

class Collector {
public:
  explicit Collector(MLIRContext *context) : set(context) {}

  RewritePatternSet &getSet() { return set; }

  /// Takes what `dialect` has just added to the set.
  void take(StringRef dialect) {
    unsigned functions = 0;
    for (std::unique_ptr<RewritePattern> &pattern : set.getNativePatterns()) {
      std::optional<OperationName> op = pattern->getRootKind();
      StringRef root = op ? op->getStringRef() : dialect;
      StringRef debugName = pattern->getDebugName();
      std::string name = ("canonicalize." + root + "." +
                          (debugName.empty() ? nameOfFunction(root, functions++)
                                             : nameOfClass(debugName)))
                             .str();

      // One class added twice keeps one name, or disabling it would do nothing.
      SmallVector<StringRef, 1> &namesakes = classesByName[name];
      auto *same = llvm::find(namesakes, debugName);
      size_t ordinal =
          debugName.empty() ? namesakes.size() : same - namesakes.begin();
      if (ordinal == namesakes.size())
        namesakes.push_back(debugName);
      if (ordinal)
        name += "-" + std::to_string(ordinal + 1);
      patterns.push_back({std::move(name), std::move(pattern)});
    }
    set.getNativePatterns().clear();
  }

  std::vector<NamedPattern> patterns;

private:
  RewritePatternSet set;
  llvm::StringMap<SmallVector<StringRef, 1>> classesByName;
};

} // namespace

std::vector<NamedPattern> discoverPatterns(MLIRContext *context,
                                           const Globs &dialects) {
  Collector collector(context);
  for (Dialect *dialect : context->getLoadedDialects())
    if (dialects.matches(dialect->getNamespace())) {
      dialect->getCanonicalizationPatterns(collector.getSet());
      collector.take(dialect->getNamespace());
    }
  for (RegisteredOperationName op : context->getRegisteredOperations())
    if (dialects.matches(op.getDialectNamespace())) {
      op.getCanonicalizationPatterns(collector.getSet(), context);
      collector.take(op.getDialectNamespace());
    }
  return std::move(collector.patterns);
}

} // namespace canonform
