#include "debug/PatternStats.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace canonform {

LogicalResult PatternStats::Stop::endTry(StringRef rewrite, bool applied) {
  Clock::duration time = Clock::now() - start.time;
  Row &row = rows[rewrite];
  ++row.tries;
  row.hits += applied;
  row.time += time;
  return success();
}

void PatternStats::print(raw_ostream &os) const {
  std::vector<std::pair<StringRef, Row>> sorted;
  Row total;
  for (const auto &[name, row] : stop.rows) {
    sorted.emplace_back(name, row);
    total.tries += row.tries;
    total.hits += row.hits;
    total.time += row.time;
  }
  sort(sorted, [](const auto &a, const auto &b) {
    return std::tie(b.second.time, a.first) < std::tie(a.second.time, b.first);
  });
  sorted.emplace_back("total", total);

  os << formatv("{0,10} {1,9} {2,10}  rewrite\n", "tries", "hits", "ms");
  for (const auto &[name, row] : sorted)
    os << formatv("{0,10} {1,9} {2,10:F3}  {3}\n", row.tries, row.hits,
                  std::chrono::duration<double, std::milli>(row.time).count(),
                  name);
}

} // namespace canonform
