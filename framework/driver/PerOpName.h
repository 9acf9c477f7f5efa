// Facts about kinds of ops, worked out once, when a kind is first met.

#ifndef CANONFORM_DRIVER_PEROPNAME_H
#define CANONFORM_DRIVER_PEROPNAME_H

#include "mlir/IR/Operation.h"

#include <array>
#include <functional>
#include <mutex>

namespace canonform {

/// Shared between threads, each of which reads it through its own `Cache`.
template <typename T>
class PerOpName {
public:
  explicit PerOpName(std::function<T(mlir::OperationName)> make)
      : make(std::move(make)) {}

  const T &get(mlir::OperationName name) const {
    std::lock_guard<std::mutex> lock(mutex);
    std::unique_ptr<T> &value = values[name];
    if (!value)
      value = std::make_unique<T>(make(name));
    return *value;
  }

  class Cache {
  public:
    explicit Cache(const PerOpName &shared) : shared(shared) {}

    const T &operator[](mlir::Operation *op) {
      const void *key = op->getName().getAsOpaquePointer();
      constexpr uint64_t kMix = 0x9E3779B97F4A7C15;
      Slot &slot = recent[reinterpret_cast<uintptr_t>(key) * kMix >> 56];
      if (LLVM_UNLIKELY(slot.key != key))
        slot = {key, find(op->getName())};
      return *slot.value;
    }

  private:
    LLVM_ATTRIBUTE_NOINLINE const T *find(mlir::OperationName name) {
      const T *&value = known[name];
      if (!value)
        value = &shared.get(name);
      return value;
    }

    struct Slot {
      const void *key;
      const T *value;
    };
    const PerOpName &shared;
    std::array<Slot, 256> recent{};
    llvm::DenseMap<mlir::OperationName, const T *> known;
  };

private:
  std::function<T(mlir::OperationName)> make;
  mutable std::mutex mutex;
  mutable llvm::DenseMap<mlir::OperationName, std::unique_ptr<T>> values;
};

} // namespace canonform

#endif // CANONFORM_DRIVER_PEROPNAME_H
