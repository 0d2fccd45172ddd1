#include "inkling/engine/parallel.hpp"

#include "inkling/engine/buffer.hpp"

#if defined(__wasm__) && !defined(_REENTRANT)  // WebAssembly without threads

namespace inkling {

void setThreadCount(std::size_t /*count*/) {}
std::size_t threadCount() { return 1; }

void detail::runParts(std::size_t parts, Task task, const void* context) {
  for (std::size_t part = 0; part < parts; ++part) {
    task(context, part);
  }
}

}  // namespace inkling

#else

#include <array>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace inkling {
namespace {

thread_local bool insidePart = false;

/// Threads that take parts of the caller's job. The caller takes whatever they have not, so a
/// thread that is asleep or has no core never holds it up.
class Pool {
public:
  Pool() = default;
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  ~Pool() { resize(0); }

  [[nodiscard]] std::size_t size() const { return workers_.size(); }

  void resize(std::size_t size) {
    if (size < workers_.size()) {
      stopping_ = true;
      wakeSleepers();
      for (std::thread& worker : workers_) {
        worker.join();
      }
      workers_.clear();
      stopping_ = false;
    }
    while (workers_.size() < size) {
      workers_.emplace_back([this] { serve(); });
    }
  }

  /// False, with nothing done, if the pool is busy with another caller's job.
  bool run(std::size_t parts, detail::Task task, const void* context) {
    if (busy_.exchange(true)) {
      return false;
    }
    task_ = task;
    context_ = context;
    unfinished_ = parts;
    unclaimed_ = parts - 1;
    if (sleepers_ > 0) {
      wakeSleepers();
    }
    runPart(0);
    while (claimAndRun()) {
    }
    for (std::size_t spins = 0; unfinished_ > 0; ++spins) {
      if (spins > patience) {
        std::this_thread::yield();
      }
    }
    std::exception_ptr failure;
    for (std::size_t part = parts; part-- > 0;) {
      if (failures_[part]) {
        failure = std::exchange(failures_[part], nullptr);
      }
    }
    busy_ = false;
    if (failure) {
      std::rethrow_exception(failure);
    }
    return true;
  }

private:
  /// Waking a thread takes longer than most jobs, so it spins for about 0.2 ms before it sleeps.
  static constexpr std::size_t patience = 500'000;

  void serve() {
    while (!stopping_) {
      for (std::size_t spins = 0; spins < patience; ++spins) {
        if (claimAndRun()) {
          spins = 0;
        }
      }
      std::unique_lock lock(mutex_);
      ++sleepers_;
      const std::size_t seen = wakeUps_;
      wake_.wait(lock, [&] { return unclaimed_ > 0 || stopping_ || wakeUps_ != seen; });
      --sleepers_;
    }
  }

  void wakeSleepers() {
    const std::scoped_lock lock(mutex_);
    ++wakeUps_;
    wake_.notify_all();
  }

  bool claimAndRun() {
    std::size_t part = unclaimed_;
    while (part > 0) {
      if (unclaimed_.compare_exchange_weak(part, part - 1)) {
        runPart(part);
        return true;
      }
    }
    return false;
  }

  void runPart(std::size_t part) {
    insidePart = true;
    try {
      task_(context_, part);
    } catch (...) {
      failures_[part] = std::current_exception();
    }
    insidePart = false;
    --unfinished_;
  }

  alignas(cacheLineBytes) std::atomic<std::size_t> unclaimed_ = 0;
  std::atomic<std::size_t> unfinished_ = 0;
  detail::Task task_ = nullptr;
  const void* context_ = nullptr;
  alignas(cacheLineBytes) std::atomic<bool> busy_ = false;
  std::atomic<bool> stopping_ = false;
  std::atomic<std::size_t> sleepers_ = 0;
  std::size_t wakeUps_ = 0;
  std::array<std::exception_ptr, maxThreads> failures_;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<std::thread> workers_;
};

Pool& pool() {
  static Pool instance;
  return instance;
}

}  // namespace

void setThreadCount(std::size_t count) {
  pool().resize(std::clamp<std::size_t>(count, 1, maxThreads) - 1);
}

std::size_t threadCount() { return insidePart ? 1 : pool().size() + 1; }

void detail::runParts(std::size_t parts, Task task, const void* context) {
  if (!pool().run(parts, task, context)) {
    for (std::size_t part = 0; part < parts; ++part) {
      task(context, part);
    }
  }
}

}  // namespace inkling

#endif
