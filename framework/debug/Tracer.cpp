#include "debug/Tracer.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace canonform {

llvm::Expected<TraceFilter> TraceFilter::parse(ArrayRef<std::string> terms) {
  TraceFilter filter;
  std::vector<std::string> globs;
  for (StringRef term : terms) {
    if (term.empty())
      continue;
    if (llvm::isDigit(term.front())) {
      auto [from, to] = term.split('-');
      auto &[first, last] = filter.lines.emplace_back();
      if (from.getAsInteger(10, first) ||
          (term.contains('-') ? to : from).getAsInteger(10, last) ||
          last < first)
        return llvm::createStringError("'" + term +
                                       "' is not a line, or lines as in 12-20");
      continue;
    }
    if (llvm::Error error = llvm::GlobPattern::create(term).takeError())
      return llvm::createStringError(
          "'" + term + "' is not a glob: " + toString(std::move(error)));
    globs.push_back(term.str());
    globs.push_back(term.str() + ".*");
  }
  if (!globs.empty())
    filter.names.emplace(globs);
  return filter;
}

bool TraceFilter::matches(const Step &step) const {
  if (names && !names->matches(step.rewrite))
    return false;
  // An op that was made from several has the lines of them all.
  auto findLine = [&](Location part) {
    auto place = dyn_cast<FileLineColRange>(part);
    return WalkResult(failure(place && llvm::any_of(lines, [&](auto range) {
                                return range.first <= place.getStartLine() &&
                                       place.getStartLine() <= range.second;
                              })));
  };
  return lines.empty() ||
         LocationAttr(step.location).walk(findLine).wasInterrupted();
}

static OpPrintingFlags getFlags() {
  return OpPrintingFlags()
      .useLocalScope()
      .assumeVerified()
      .elideLargeElementsAttrs(64);
}

static void addLines(std::string &to, char mark, StringRef text) {
  for (StringRef line : llvm::split(text, '\n'))
    to += (Twine("  ") + Twine(mark) + " " + line + "\n").str();
}

AsmState &Tracer::getNames() {
  if (!names)
    names.emplace(scope, getFlags());
  return *names;
}

std::string Tracer::print(Operation *op) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  // The custom form of an op that is not valid may crash its printer.
  if (isValid(op))
    op->print(stream, getNames());
  else
    op->print(stream, getFlags().printGenericOpForm());
  return text;
}

void Tracer::beginRun(Operation *target) {
  StepObserver::beginRun(target);
  isStale = true;
}

void Tracer::beginStep(const Step &step, Operation *newRoot) {
  isTracing = filter.matches(step);
  if (!isTracing)
    return;
  Operation *newScope = getScope(newRoot);
  if (isStale || newScope != scope)
    names.reset();
  scope = newScope;
  if (isStale || newRoot != root)
    rootText = print(newRoot);
  root = newRoot;
  isStale = isRootErased = false;
  erased.clear();
  created.clear();
  modified.clear();
}

void Tracer::notifyOperationInserted(Operation *op,
                                     OpBuilder::InsertPoint previous) {
  if (previous.isSet())
    return notifyOperationModified(op);
  isStale = true;
  if (isTracing)
    created.insert(op);
}

void Tracer::notifyOperationModified(Operation *op) {
  isStale = true;
  if (isTracing)
    modified.insert(op);
}

void Tracer::notifyOperationErased(Operation *op) {
  isStale = true;
  if (!isTracing)
    return;
  modified.remove(op);
  if (op == root && !isRootErased) {
    isRootErased = true;
  } else if (!created.remove(op) && (isRootErased || !root->isAncestor(op))) {
    // It may have been taken apart already, or use values that have no name.
    bool isWhole =
        !op->getNumRegions() &&
        llvm::all_of(op->getOperands(), [&](Value operand) {
          return operand && !created.contains(operand.getDefiningOp());
        });
    if (!op->hasTrait<OpTrait::IsTerminator>())
      erased.push_back(isWhole ? print(op)
                               : (op->getName().getStringRef() + " ...").str());
  }
}

std::string Tracer::printAfter() {
  constexpr size_t kMostUsers = 4;
  names.reset();
  if (!isRootErased)
    created.insert(root);
  // The names made from here on serve the next try too.
  isStale = false;
  root = nullptr;
  if (created.empty() && modified.empty())
    return "";
  std::string text, users;
  size_t userCount = 0;
  scope->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (created.contains(op)) {
      addLines(text, '+', print(op));
      return WalkResult::skip();
    }
    if (modified.contains(op) && ++userCount <= kMostUsers)
      addLines(users, '~', StringRef(print(op)).split('\n').first);
    return WalkResult::advance();
  });
  if (userCount > kMostUsers)
    addLines(users, '~',
             "and " + std::to_string(userCount - kMostUsers) + " more");
  return text + users;
}

LogicalResult Tracer::endStep(const Step &step, bool applied) {
  isStale |= applied;
  if (!std::exchange(isTracing, false) || !applied)
    return success();
  std::string entry = (Twine("#") + Twine(step.number) + " " + step.rewrite +
                       " at " + describeLocation(step.location) + "\n")
                          .str();
  for (const std::string &text : erased)
    addLines(entry, '-', text);
  addLines(entry, '-', rootText);
  os << entry + printAfter();
  hasPrinted = true;
  return success();
}

} // namespace canonform
