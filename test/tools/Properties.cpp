// canonform-properties --profile=P... FILE...
//
// Checks what every profile promises, on each case of each file: the run
// succeeds, its output verifies, a second run changes nothing, and neither the
// driver's shortcuts nor the order of the groups changes a byte.

#include "RaisedOps.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Support/ToolUtilities.h"
#include "registry/Catalog.h"
#include "tool/main/Upstream.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace canonform;
using namespace mlir;

namespace {

struct Subject {
  std::string name;
  Canonicalizer canonicalizer;
  /// With its groups listed backwards, and run without shortcuts.
  Canonicalizer reference;
  std::unique_ptr<RaisedOps> raised;
};

std::string print(ModuleOp module) {
  std::string text;
  llvm::raw_string_ostream os(text);
  module.print(os, OpPrintingFlags().assumeVerified());
  return text;
}

/// What is wrong, or nothing.
std::string check(const Subject &subject, ModuleOp input) {
  OwningOpRef<ModuleOp> output = input.clone();
  Result result = subject.canonicalizer.run(*output);
  if (result.cycle)
    return result.cycle->describe();
  if (!result.succeeded())
    return result.violations.front().message + " [" +
           result.violations.front().invariant + "]";
  if (result.changed && failed(verify(*output)))
    return "the output does not verify";

  RunOptions thorough;
  thorough.shortcuts = false;
  if (subject.raised && result.changed)
    thorough.observers.push_back(subject.raised.get());
  OwningOpRef<ModuleOp> expected = input.clone();
  bool changedToo = subject.reference.run(*expected, thorough).changed;
  if (!result.changed && !changedToo)
    return "";
  std::string first = print(*output);
  if (print(*expected) != first)
    return "without shortcuts, and with its groups reversed, it gives other "
           "bytes";

  Result again = subject.canonicalizer.run(*output, thorough);
  if (again.changed && print(*output) != first)
    return "a second run applies " +
           llvm::join(llvm::make_first_range(again.rewrites), ", ");
  return "";
}

/// A record or guard whose name matches no rewrite would silently do nothing.
unsigned countStrayNames(const ToolConfig &tool) {
  Catalog catalog(*tool.registry, tool.dialects);
  catalog.loadAll();
  Names known = catalog.getDialectRewrites();
  llvm::append_range(known, catalog.getRegisteredNames());
  for (const std::string &op : catalog.getOps())
    known.push_back((kDeadCodeStep + "." + op).str());

  Names used;
  for (const RewriteRecord &record : tool.registry->getRecords())
    used.push_back(record.rewrite);
  for (const Erratum &erratum : tool.registry->getErrata())
    for (const Guard &guard : erratum.guards)
      llvm::append_range(used, guard.rewrites);
  return llvm::count_if(used, [&](const std::string &name) {
    Globs glob(name);
    if (llvm::any_of(known, [&](StringRef one) { return glob.matches(one); }))
      return false;
    llvm::errs() << "no rewrite is named " << name << "\n";
    return true;
  });
}

} // namespace

int main(int argc, char **argv) {
  llvm::cl::list<std::string> profiles("profile", llvm::cl::OneOrMore);
  llvm::cl::list<std::string> paths(llvm::cl::Positional, llvm::cl::OneOrMore);
  llvm::cl::opt<bool> checksRecords(
      "records", llvm::cl::desc("Also check which ops patterns say they add"));
  llvm::cl::ParseCommandLineOptions(argc, argv);
  llvm::ExitOnError orExit;

  ToolConfig tool;
  configureForUpstream(tool);
  MLIRContext context(tool.dialects, MLIRContext::Threading::DISABLED);
  context.loadAllAvailableDialects();
  auto compile = [&](const Profile &profile) {
    Plan plan = orExit(makePlan(profile, tool.registry, tool.dialects));
    return Canonicalizer(std::make_shared<Plan>(std::move(plan)), &context);
  };
  std::vector<Subject> subjects;
  for (const std::string &name : profiles) {
    Profile profile = orExit(loadProfile(name, *tool.registry));
    Profile reversed = profile;
    std::reverse(reversed.body.groups.begin(), reversed.body.groups.end());
    subjects.push_back({profile.name, compile(profile), compile(reversed)});
    if (checksRecords)
      subjects.back().raised =
          std::make_unique<RaisedOps>(subjects.back().canonicalizer.getPlan());
  }

  unsigned cases = 0, failures = checksRecords ? countStrayNames(tool) : 0;
  for (const std::string &path : paths) {
    auto file =
        orExit(llvm::errorOrToExpected(llvm::MemoryBuffer::getFile(path)));
    unsigned index = 0;
    for (StringRef text : llvm::split(file->getBuffer(), kDefaultSplitMarker)) {
      ++cases;
      ++index;
      auto fail = [&](const Twine &problem) {
        ++failures;
        llvm::errs() << path << ": case " << index << ": " << problem << "\n";
      };
      auto module = parseSourceString<ModuleOp>(text.str(), &context, path);
      if (!module) {
        fail("does not parse");
        continue;
      }
      for (const Subject &subject : subjects)
        if (std::string problem = check(subject, *module); !problem.empty())
          fail(subject.name + ": " + problem);
    }
  }
  for (const Subject &subject : subjects)
    if (subject.raised)
      for (const std::string &finding : subject.raised->undeclared) {
        ++failures;
        llvm::errs() << subject.name << ": " << finding
                     << " without declaring it\n";
      }
  llvm::outs() << cases << " cases, " << subjects.size() << " profiles, "
               << failures << " failures\n";
  return failures != 0;
}
