#include "canonicalize/Canonicalize.h"

namespace canonform {

void registerCanonicalize(Registry &registry) {
  PatternInfo all;
  all.name = "*";
  all.summary = "The canonicalization patterns of every loaded dialect.";
  all.example = R"(
func.func @f(%x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %a = arith.addi %x, %one : i32
  %b = arith.addi %a, %one : i32
  return %b : i32
})";
  all.discover = [](mlir::MLIRContext *context, const Options &options) {
    return discoverPatterns(context, Globs(options.getList("dialects")));
  };

  GroupInfo group;
  group.name = "canonicalize";
  group.summary = "Upstream's canonicalization patterns, each under a name.";
  group.details =
      "These are the patterns that mlir-opt --canonicalize runs, a project's "
      "own dialects included. Each is named canonicalize.OP.PATTERN, after the "
      "op it is rooted on and its C++ class; one that is rooted on an "
      "interface has its dialect in place of the op. Folds are not part of "
      "the group: they are named fold.OP, and every greedy stage runs them.";
  group.options = {OptionInfo::dialects(
      "dialects", /*required=*/false,
      "Take only the patterns that these dialects register.")};
  group.patterns = {std::move(all)};
  registry.addGroup(std::move(group));

  recordRaisedOps(registry);
  recordPrefilters(registry);
  recordFastPaths(registry);
}

} // namespace canonform
