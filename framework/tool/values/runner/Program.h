// One side of a comparison, on its way from MLIR to machine code.

#ifndef CANONFORM_TOOL_VALUES_RUNNER_PROGRAM_H
#define CANONFORM_TOOL_VALUES_RUNNER_PROGRAM_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

namespace canonform {

/// Functions that lowered code calls, and the runner provides.
inline constexpr llvm::StringLiteral kAssertFunction = "canonform.assert";
/// Followed by an index into `Program::effects`.
inline constexpr llvm::StringLiteral kEffectPrefix = "canonform.effect.";

/// Something that a program shows other than by returning: a print, or the
/// final contents of a global.
struct Effect {
  std::string label;
  llvm::SmallVector<mlir::Type> types;
};

struct Program {
  mlir::OwningOpRef<mlir::ModuleOp> module;
  std::string function;
  /// As written, before lowering.
  llvm::SmallVector<mlir::Type> arguments, results;
  std::vector<Effect> effects;
  /// What each assertion says when it fails, in the order of the program.
  std::vector<std::string> assertions;
  /// Small sizes and constants in the program, which inputs should hit.
  llvm::SmallVector<int64_t> sizes;
  /// A large argument could make it run for very long.
  bool hasOpenLoops = false;
  bool hasPoison = false;

  /// Takes the arguments from one buffer and leaves the results in the other.
  /// Each value starts at a multiple of eight bytes; a tensor or memref is
  /// there as its descriptor.
  void (*entry)(const char *arguments, char *results) = nullptr;
};

} // namespace canonform

#endif // CANONFORM_TOOL_VALUES_RUNNER_PROGRAM_H
