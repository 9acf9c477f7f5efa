#include "tool/values/runner/Effects.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;

namespace canonform {

static func::FuncOp declare(ModuleOp module, const Twine &name,
                            TypeRange arguments) {
  auto builder = OpBuilder::atBlockBegin(module.getBody());
  auto function = func::FuncOp::create(builder, module.getLoc(), name.str(),
                                       builder.getFunctionType(arguments, {}));
  function.setPrivate();
  for (auto [index, type] : llvm::enumerate(arguments))
    if (isa<TensorType>(type))
      function.setArgAttr(index, "bufferization.access",
                          builder.getStringAttr("read"));
  return function;
}

/// Shows `values` to the runner just before `op`.
static void show(Program &program, Operation *op, const Twine &label,
                 ValueRange values) {
  OpBuilder builder(op);
  // With nothing to show, that it happened still counts.
  SmallVector<Value> shown(values);
  if (shown.empty())
    shown.push_back(arith::ConstantIntOp::create(builder, op->getLoc(), 1, 1));
  auto types = llvm::to_vector(ValueRange(shown).getTypes());
  func::FuncOp callee = declare(
      *program.module, kEffectPrefix + Twine(program.effects.size()), types);
  program.effects.push_back({label.str(), types});
  func::CallOp::create(builder, op->getLoc(), callee, shown);
}

/// Stands in for the prints and the clock of MLIR's runner libraries.
static void replaceLibraryCall(Program &program, func::CallOp call) {
  if (call.getCallee().starts_with("print") && call.getNumResults() == 0) {
    show(program, call, "what @" + call.getCallee() + " prints",
         call.getOperands());
    call.erase();
  } else if (call.getCallee() == "rtclock" && call.getNumResults() == 1 &&
             call.getType(0).isF64()) {
    OpBuilder builder(call);
    call.replaceAllUsesWith(arith::ConstantOp::create(
        builder, call.getLoc(), builder.getF64FloatAttr(0)));
    call.erase();
  }
}

static void showGlobals(Program &program, FunctionOpInterface function) {
  for (auto global : program.module->getOps<memref::GlobalOp>()) {
    if (global.getConstant())
      continue;
    for (Block &block : function.getFunctionBody()) {
      Operation *exit = block.getTerminator();
      if (!exit->hasTrait<OpTrait::ReturnLike>())
        continue;
      OpBuilder builder(exit);
      Value contents = memref::GetGlobalOp::create(
          builder, exit->getLoc(), global.getType(), global.getSymName());
      show(program, exit, "global @" + global.getSymName(), contents);
    }
  }
}

static bool isDeclaration(Operation *op) {
  if (auto global = dyn_cast<memref::GlobalOp>(op))
    return global.isExternal();
  if (auto global = dyn_cast<LLVM::GlobalOp>(op))
    return !global.getValueOrNull() && !global.getInitializerBlock();
  auto function = dyn_cast<FunctionOpInterface>(op);
  return function && function.isExternal();
}

llvm::Error captureEffects(Program &program) {
  ModuleOp module = *program.module;
  SymbolTable symbols(module);
  SmallVector<Operation *> declarations;
  for (Operation &op : module.getOps())
    if (isDeclaration(&op))
      declarations.push_back(&op);

  bool leavesTheProgram = false;
  module.walk([&](Operation *op) {
    leavesTheProgram |= isa<LLVM::InlineAsmOp>(op);
    if (auto print = dyn_cast<vector::PrintOp>(op)) {
      show(program, op,
           print.getStringLiteral()
               ? "the text " + print.getStringLiteral()->getValue()
               : Twine("what vector.print prints"),
           op->getOperands());
      op->erase();
    } else if (auto call = dyn_cast<func::CallOp>(op)) {
      if (llvm::is_contained(declarations, symbols.lookup(call.getCallee())))
        replaceLibraryCall(program, call);
    }
  });
  if (leavesTheProgram)
    return llvm::createStringError("it holds inline assembly");
  for (Operation *declaration : declarations) {
    if (!SymbolTable::symbolKnownUseEmpty(declaration, module))
      return llvm::createStringError(
          "it needs @" + SymbolTable::getSymbolName(declaration).getValue() +
          ", which is only declared");
    declaration->erase();
  }
  showGlobals(program, symbols.lookup<FunctionOpInterface>(program.function));
  return llvm::Error::success();
}

/// The comparison of two indices that a condition rests on, if there is one.
static Operation *findComparison(Value condition) {
  Operation *op = condition.getDefiningOp();
  if (isa_and_present<arith::CmpIOp, index::CmpOp>(op))
    return op->getOperand(0).getType().isIndex() ? op : nullptr;
  if (!isa_and_present<arith::AndIOp, arith::OrIOp>(op))
    return nullptr;
  Operation *last = findComparison(op->getOperand(1));
  return last ? last : findComparison(op->getOperand(0));
}

void captureAssertions(Program &program) {
  func::FuncOp callee;
  program.module->walk([&](cf::AssertOp op) {
    ImplicitLocOpBuilder builder(op.getLoc(), op);
    Type word = builder.getI32Type();
    if (!callee)
      callee =
          declare(*program.module, kAssertFunction,
                  {word, word, builder.getIndexType(), builder.getIndexType()});
    Value holds = arith::ExtUIOp::create(builder, word, op.getArg());
    Value number =
        arith::ConstantIntOp::create(builder, word, program.assertions.size());
    SmallVector<Value> arguments{holds, number};
    if (Operation *comparison = findComparison(op.getArg()))
      llvm::append_range(arguments, comparison->getOperands());
    else
      arguments.append(2, arith::ConstantIndexOp::create(builder, 0));
    func::CallOp::create(builder, callee, arguments);
    program.assertions.push_back(op.getMsg().str());
    op.erase();
  });
}

} // namespace canonform
