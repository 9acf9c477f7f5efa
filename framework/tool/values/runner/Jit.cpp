#include "tool/values/runner/Jit.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "tool/values/runner/Machine.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/ExecutionEngine/Orc/AbsoluteSymbols.h"
#include "llvm/ExecutionEngine/Orc/LLJIT.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Linker/Linker.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace canonform {
namespace {

constexpr StringLiteral kShowFunction = "canonform.show";

/// Moves values in and out of a buffer laid out as `Program::entry` says.
class Packer {
public:
  Packer(IRBuilder<> &builder, Value *buffer)
      : builder(builder), buffer(buffer) {}

  Value *load(Type *type) {
    return builder.CreateAlignedLoad(type, next(type), Align(1));
  }

  void store(Value *value) {
    Type *type = value->getType();
    if (!type->isAggregateType()) {
      builder.CreateAlignedStore(value, next(type), Align(1));
      return;
    }
    unsigned members = type->isStructTy() ? type->getStructNumElements()
                                          : type->getArrayNumElements();
    for (unsigned member = 0; member < members; ++member)
      store(builder.CreateExtractValue(value, member));
  }

  uint64_t getSize() const { return offset; }

private:
  Value *next(Type *type) {
    const DataLayout &layout = builder.GetInsertBlock()->getDataLayout();
    Value *place = builder.CreatePtrAdd(buffer, builder.getInt64(offset));
    offset += alignTo(layout.getTypeStoreSize(type), 8);
    return place;
  }

  IRBuilder<> &builder;
  Value *buffer;
  uint64_t offset = 0;
};

void defineEffect(Function &effect, unsigned number) {
  IRBuilder<> builder(BasicBlock::Create(effect.getContext(), "", &effect));
  AllocaInst *buffer =
      builder.CreateAlloca(builder.getInt64Ty(), builder.getInt64(1));
  Packer packer(builder, buffer);
  for (Argument &argument : effect.args())
    packer.store(&argument);
  buffer->setOperand(0, builder.getInt64(packer.getSize() / 8 + 1));
  builder.CreateCall(effect.getParent()->getOrInsertFunction(
                         kShowFunction, builder.getVoidTy(),
                         builder.getInt32Ty(), builder.getPtrTy()),
                     {builder.getInt32(number), buffer});
  builder.CreateRetVoid();
}

/// Every call starts from the globals' initial values.
void resetGlobals(IRBuilder<> &builder, Module &module) {
  for (GlobalVariable *global :
       to_vector(make_pointer_range(module.globals()))) {
    if (global->isConstant() || !global->hasInitializer())
      continue;
    Type *type = global->getValueType();
    Constant *initial = global->getInitializer();
    uint64_t size = module.getDataLayout().getTypeAllocSize(type);
    if (isa<UndefValue>(initial) || initial->isNullValue())
      builder.CreateMemSet(global, builder.getInt8(0), size, Align(1));
    else
      builder.CreateMemCpy(global, Align(1),
                           new GlobalVariable(module, type, /*isConstant=*/true,
                                              GlobalValue::InternalLinkage,
                                              initial),
                           Align(1), size);
  }
}

void defineEntry(Function &function, const Twine &name) {
  Module &module = *function.getParent();
  IRBuilder<> builder(module.getContext());
  Function *entry = Function::Create(
      FunctionType::get(builder.getVoidTy(),
                        {builder.getPtrTy(), builder.getPtrTy()}, false),
      GlobalValue::ExternalLinkage, name, module);
  builder.SetInsertPoint(BasicBlock::Create(module.getContext(), "", entry));
  resetGlobals(builder, module);
  Packer given(builder, entry->getArg(0));
  SmallVector<Value *> arguments;
  for (Argument &argument : function.args()) {
    Type *type = argument.getType();
    if (!type->isStructTy()) {
      arguments.push_back(given.load(type));
      continue;
    }
    Value *complex = PoisonValue::get(type);
    for (auto [index, part] : enumerate(type->subtypes()))
      complex = builder.CreateInsertValue(complex, given.load(part), index);
    arguments.push_back(complex);
  }
  CallInst *call = builder.CreateCall(&function, arguments);
  call->setCallingConv(function.getCallingConv());
  if (!call->getType()->isVoidTy())
    Packer(builder, entry->getArg(1)).store(call);
  builder.CreateRetVoid();
}

/// LLVM's fast instruction selector gives up on a block that builds a struct,
/// as every memref descriptor is.
void forwardDescriptorFields(Function &function) {
  SmallVector<WeakTrackingVH> unused;
  for (Instruction &instruction : instructions(function)) {
    auto *field = dyn_cast<ExtractValueInst>(&instruction);
    if (field && !field->getType()->isAggregateType())
      if (Value *known = FindInsertedValue(field->getAggregateOperand(),
                                           field->getIndices()))
        field->replaceAllUsesWith(known);
    if (field || isa<InsertValueInst>(instruction))
      unused.push_back(&instruction);
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(unused);
}

std::string entryName(size_t number) {
  return "canonform.entry." + std::to_string(number);
}

} // namespace

struct Jit::State {
  std::unique_ptr<orc::LLJIT> jit;
  std::unique_ptr<LLVMContext> context = std::make_unique<LLVMContext>();
  std::unique_ptr<Module> module = std::make_unique<Module>("", *context);
  Linker linker{*module};
  std::vector<Program *> programs;
};

Jit::Jit() : state(std::make_unique<State>()) {
  InitializeNativeTarget();
  InitializeNativeTargetAsmPrinter();
  ExitOnError orExit;
  auto machine = orExit(orc::JITTargetMachineBuilder::detectHost());
  machine.setCodeGenOptLevel(CodeGenOptLevel::None);
  state->jit =
      orExit(orc::LLJITBuilder().setJITTargetMachineBuilder(machine).create());
  state->context->setDiscardValueNames(true);
  state->module->setDataLayout(state->jit->getDataLayout());

  orc::SymbolMap symbols;
  auto provide = [&](StringRef name, auto *function) {
    symbols[state->jit->mangleAndIntern(name)] = {
        orc::ExecutorAddr::fromPtr(function), JITSymbolFlags::Exported};
  };
  provide("malloc", &runtime::allocate);
  provide("memrefCopy", &runtime::copy);
  provide(kAssertFunction, &runtime::check);
  provide(kShowFunction, &runtime::show);
  orExit(state->jit->getMainJITDylib().define(orc::absoluteSymbols(symbols)));
}

Jit::~Jit() = default;

mlir::LogicalResult Jit::add(Program &program) {
  std::unique_ptr<Module> module =
      mlir::translateModuleToLLVMIR(*program.module, *state->context);
  mlir::Location location = program.module->getLoc();
  program.module = nullptr;
  if (!module)
    return mlir::failure();
  module->setDataLayout(state->jit->getDataLayout());

  for (Function &function : *module) {
    StringRef name = function.getName();
    unsigned number = 0;
    if (name.consume_front(kEffectPrefix) && !name.getAsInteger(10, number) &&
        function.isDeclaration())
      defineEffect(function, number);
    forwardDescriptorFields(function);
  }
  // Programs share their names with each other, and may with the C library.
  Function *root = module->getFunction(program.function);
  for (GlobalObject &object : module->global_objects())
    if (!object.isDeclaration()) {
      object.setLinkage(GlobalValue::InternalLinkage);
      object.setComdat(nullptr);
      object.setName("program." + Twine(state->programs.size()));
    }
  defineEntry(*root, entryName(state->programs.size()));
  if (state->linker.linkInModule(std::move(module)))
    return mlir::emitError(location, "it does not link");
  state->programs.push_back(&program);
  return mlir::success();
}

Error Jit::compile() {
  if (Error error = state->jit->addIRModule(
          {std::move(state->module), std::move(state->context)}))
    return error;
  for (auto [number, program] : enumerate(state->programs)) {
    Expected<orc::ExecutorAddr> entry = state->jit->lookup(entryName(number));
    if (!entry)
      return entry.takeError();
    program->entry = entry->toPtr<decltype(program->entry)>();
  }
  return Error::success();
}

} // namespace canonform
