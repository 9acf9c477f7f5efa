#include "canonform/Pass.h"
#include "mlir/Pass/PassRegistry.h"
#include "plan/NameCheck.h"
#include "llvm/Support/Base64.h"

using namespace mlir;

namespace canonform {
namespace {

/// A profile that was parsed from a string prints as `PATH#text=BASE64`, so
/// that a printed pipeline, such as a crash reproducer's, can be run again.
constexpr StringLiteral kTextMark = "#text=";

std::string spell(const Plan &plan) {
  if (plan.text.empty())
    return plan.origin;
  return (plan.origin + kTextMark + llvm::encodeBase64(plan.text)).str();
}

llvm::Expected<Profile> loadSpelled(StringRef spelling,
                                    const Registry &registry) {
  auto [path, encoded] = spelling.rsplit(kTextMark);
  if (encoded.empty())
    return loadProfile(spelling, registry);
  std::vector<char> text;
  if (llvm::Error error = llvm::decodeBase64(encoded, text))
    return errorAt({path.str()}, llvm::toString(std::move(error)));
  return parseProfile({text.data(), text.size()}, path, registry);
}

} // namespace

/// Its TypeID comes from its name, so a tool that has the pass built in can
/// also be given the plugin.
class CanonformPass final : public PassWrapper<CanonformPass, OperationPass<>> {
public:
  explicit CanonformPass(SharedRegistry registry)
      : registry(std::move(registry)) {}

  CanonformPass(std::shared_ptr<const Plan> plan, RunHook hook)
      : registry(plan->registry), plan(std::move(plan)), hook(std::move(hook)) {
    profileOption = spell(*this->plan);
  }

  CanonformPass(const CanonformPass &other)
      : PassWrapper(other), registry(other.registry), plan(other.plan),
        unchecked(other.unchecked), hook(other.hook),
        canonicalizer(other.canonicalizer) {}

  StringRef getName() const override { return "Canonform"; }
  StringRef getArgument() const override { return "canonform"; }
  StringRef getDescription() const override {
    return "Canonicalize to the form that a profile describes";
  }

  LogicalResult initializeOptions(
      StringRef options,
      function_ref<LogicalResult(const Twine &)> errorHandler) override {
    if (failed(Pass::initializeOptions(options, errorHandler)))
      return failure();
    if (llvm::Error error = load())
      return errorHandler(llvm::toString(std::move(error)) + "\n");
    return success();
  }

  void getDependentDialects(DialectRegistry &dialects) const override {
    if (plan)
      plan->getDependentDialects(dialects);
  }

  LogicalResult initialize(MLIRContext *context) override {
    if (llvm::Error error = finishLoading(context))
      return emitError(UnknownLoc::get(context))
             << llvm::toString(std::move(error));
    canonicalizer.emplace(plan, context);
    return success();
  }

  void runOnOperation() override {
    FailureOr<Result> result = hook ? hook(*canonicalizer, getOperation())
                                    : canonicalizer->run(getOperation());
    if (failed(result))
      return signalPassFailure();
    emitDiagnostics(*result);
    if (!result->succeeded())
      signalPassFailure();
    else if (!result->changed)
      markAllAnalysesPreserved();
  }

private:
  llvm::Error load() {
    llvm::Expected<Profile> profile = loadSpelled(profileOption, *registry);
    if (!profile)
      return profile.takeError();
    llvm::Expected<Plan> planned = makeUncheckedPlan(*profile, registry);
    if (!planned)
      return planned.takeError();
    plan = std::make_shared<Plan>(std::move(*planned));
    unchecked = std::make_shared<Profile>(std::move(*profile));
    return llvm::Error::success();
  }

  /// Names of ops can be checked only now that there is a context.
  llvm::Error finishLoading(MLIRContext *context) {
    if (!plan)
      if (llvm::Error error = load())
        return error;
    if (!unchecked)
      return llvm::Error::success();
    return checkNames(*unchecked, *plan, context->getDialectRegistry());
  }

  Option<std::string> profileOption{
      *this, "profile", llvm::cl::init("upstream"),
      llvm::cl::desc("The name of a built-in profile, or a path")};
  SharedRegistry registry;
  std::shared_ptr<const Plan> plan;
  std::shared_ptr<const Profile> unchecked;
  RunHook hook;
  std::optional<Canonicalizer> canonicalizer;
};

std::unique_ptr<Pass> createPass(std::shared_ptr<const Plan> plan,
                                 RunHook hook) {
  return std::make_unique<CanonformPass>(std::move(plan), std::move(hook));
}

void registerPass(SharedRegistry registry) {
  mlir::registerPass([registry = std::move(registry)] {
    return std::make_unique<CanonformPass>(registry);
  });
}

} // namespace canonform
