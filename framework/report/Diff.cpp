#include "report/Diff.h"
#include "mlir/IR/OperationSupport.h"
#include "report/Escape.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/xxhash.h"
#include "llvm/Transforms/Utils/LongestCommonSequence.h"

using namespace mlir;

namespace canonform {
namespace {

constexpr size_t kContextLines = 3;
constexpr size_t kLongestLine = 500;
/// Myers' algorithm is quadratic, so it sees this many lines at a time.
constexpr size_t kWindow = 600;

struct Name {
  StringRef text;
  bool isDefinition;
};

struct Line {
  explicit Line(StringRef text) : text(text) {
    size_t resultsEnd = text.ltrim().starts_with("%") ? text.find(" = ") : 0;
    std::string nameless;
    for (StringRef rest = text; !rest.empty();) {
      nameless += rest.take_front(rest.find('%'));
      rest = rest.substr(rest.find('%'));
      if (rest.empty())
        break;
      StringRef name = rest.take_front(rest.find_first_of(" ,:#()[]<>{}", 1));
      rest = rest.drop_front(name.size());
      nameless += '%';
      names.push_back({name, size_t(name.data() - text.data()) < resultsEnd ||
                                 rest.starts_with(": ") ||
                                 rest.starts_with(" = ")});
    }
    shape = llvm::xxh3_64bits(nameless);
  }

  StringRef text;
  /// A hash of the text without its value names.
  uint64_t shape;
  SmallVector<Name, 4> names;
};

using Lines = std::vector<Line>;
using Match = std::pair<size_t, size_t>;

Lines splitLines(StringRef text) {
  Lines lines;
  for (StringRef line : llvm::split(text.rtrim('\n'), '\n'))
    lines.emplace_back(line);
  return lines;
}

/// Pairs of lines of the same shape, in order.
std::vector<Match> align(const Lines &before, const Lines &after) {
  auto windowOf = [](const Lines &lines, size_t start) {
    std::vector<std::pair<size_t, uint64_t>> window;
    for (size_t i = start; i < std::min(lines.size(), start + kWindow); ++i)
      window.emplace_back(i, lines[i].shape);
    return window;
  };
  std::vector<Match> matches;
  for (size_t i = 0, j = 0; i < before.size() && j < after.size();) {
    if (before[i].shape == after[j].shape) {
      matches.emplace_back(i++, j++);
      continue;
    }
    std::vector<Match> found;
    llvm::longestCommonSequence<size_t, uint64_t>(
        windowOf(before, i), windowOf(after, j), std::equal_to<>(),
        [&](size_t a, size_t b) { found.emplace_back(a, b); });
    if (found.empty()) {
      i += kWindow / 2;
      j += kWindow / 2;
      continue;
    }
    // Matches near the window's end may be accidents of where it was cut.
    llvm::sort(found);
    if (i + kWindow < before.size() || j + kWindow < after.size())
      found.resize((found.size() + 1) / 2);
    llvm::append_range(matches, found);
    i = found.back().first + 1;
    j = found.back().second + 1;
  }
  return matches;
}

/// Drops the pairs that use other values, as opposed to renumbered ones.
void keepSameOperands(const Lines &before, const Lines &after,
                      std::vector<Match> &matches) {
  DenseMap<StringRef, StringRef> renamed;
  std::vector<Match> kept;
  size_t next = 0;
  for (auto [i, j] : matches) {
    for (; next < i; ++next)
      for (const Name &name : before[next].names)
        if (name.isDefinition)
          renamed[name.text] = "";
    ++next;
    bool isSame = true;
    for (auto [old, now] : llvm::zip(before[i].names, after[j].names))
      isSame &=
          old.isDefinition || renamed.lookup_or(old.text, now.text) == now.text;
    for (auto [old, now] : llvm::zip(before[i].names, after[j].names))
      if (old.isDefinition)
        renamed[old.text] = now.text;
    if (isSame)
      kept.emplace_back(i, j);
  }
  matches = std::move(kept);
}

struct Edit {
  char mark;
  StringRef text;
  /// How many lines of each side come before it.
  Match position;
};

std::vector<Edit> findEdits(StringRef beforeText, StringRef afterText) {
  Lines before = splitLines(beforeText), after = splitLines(afterText);
  std::vector<Match> matches = align(before, after);
  keepSameOperands(before, after, matches);
  matches.emplace_back(before.size(), after.size());
  std::vector<Edit> edits;
  size_t i = 0, j = 0;
  for (const Match &match : matches) {
    for (; i < match.first; ++i)
      edits.push_back({'-', before[i].text, {i, j}});
    for (; j < match.second; ++j)
      edits.push_back({'+', after[j].text, {i, j}});
    if (i < before.size())
      edits.push_back({' ', before[i].text, {i, j}});
    ++i, ++j;
  }
  return edits;
}

bool isChange(const Edit &edit) { return edit.mark != ' '; }

/// The changes, with some lines around them.
std::vector<ArrayRef<Edit>> findHunks(ArrayRef<Edit> edits) {
  std::vector<ArrayRef<Edit>> hunks;
  for (auto [index, edit] : llvm::enumerate(edits)) {
    if (!isChange(edit))
      continue;
    const Edit *begin = &edit - std::min(index, kContextLines);
    const Edit *end = edits.take_front(index + kContextLines + 1).end();
    if (!hunks.empty() && begin <= hunks.back().end())
      hunks.back() = {hunks.back().begin(), end};
    else
      hunks.emplace_back(begin, end);
  }
  return hunks;
}

std::string print(Operation *op, OpPrintingFlags flags) {
  std::string text;
  llvm::raw_string_ostream os(text);
  op->print(os, flags.assumeVerified().enableDebugInfo(false));
  return text;
}

} // namespace

std::string digestOf(StringRef text) {
  llvm::XXH128_hash_t hash =
      llvm::xxh3_128bits(llvm::arrayRefFromStringRef(text));
  return llvm::formatv("{0:x-16}{1:x-16}", hash.high64, hash.low64);
}

std::string digestOf(Operation *op) {
  return digestOf(print(op, OpPrintingFlags().printGenericOpForm()));
}

void Diff::append(Operation *before, Operation *after, StringRef title,
                  size_t limit) {
  auto add = [&](char mark, StringRef text) {
    if (lines.size() >= limit) {
      ++omitted;
      return;
    }
    lines.push_back(mark + toUtf8(text.take_front(kLongestLine)));
    if (text.size() > kLongestLine)
      lines.back() +=
          " [" + countOf(text.size() - kLongestLine, "more character") + "]";
  };

  std::string beforeText, afterText;
  std::vector<Edit> edits;
  // Without aliases, whose numbers would shift. A custom form may hide all.
  for (bool generic : {false, true}) {
    auto flags = OpPrintingFlags().useLocalScope().printGenericOpForm(generic);
    beforeText = print(before, flags);
    afterText = print(after, flags);
    edits = findEdits(beforeText, afterText);
    if (llvm::any_of(edits, isChange))
      break;
  }
  for (ArrayRef<Edit> hunk : findHunks(edits)) {
    auto countWithout = [&](char mark) {
      return llvm::count_if(hunk, [&](auto &e) { return e.mark != mark; });
    };
    auto [i, j] = hunk.front().position;
    std::string header =
        llvm::formatv("@ -{0},{1} +{2},{3} @@ {4}", i + 1, countWithout('+'),
                      j + 1, countWithout('-'), title);
    add('@', StringRef(header).rtrim());
    for (const Edit &edit : hunk)
      add(edit.mark, edit.text);
  }
}

} // namespace canonform
