#include "tool/batch/Progress.h"
#include "llvm/Support/raw_ostream.h"

namespace canonform {

Progress::Progress(size_t total)
    : total(total), isShown(total && llvm::errs().is_displayed()) {
  draw();
}

Progress::~Progress() {
  if (isShown)
    llvm::errs() << "\r\033[K";
}

void Progress::advance() {
  using namespace std::chrono_literals;
  if (++done == total || std::chrono::steady_clock::now() - lastDrawn > 100ms)
    draw();
}

void Progress::draw() {
  if (!isShown)
    return;
  constexpr size_t kWidth = 30;
  std::string bar(done * kWidth / total, '#');
  bar.resize(kWidth, '.');
  llvm::errs() << "\r[" + bar + "] " + std::to_string(done) + "/" +
                      std::to_string(total) + " inputs";
  lastDrawn = std::chrono::steady_clock::now();
}

} // namespace canonform
