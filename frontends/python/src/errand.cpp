#include "errand.hpp"

#include <chrono>
#include <thread>

#include "module.hpp"

namespace mancala::python {

void Errand::run(const std::function<void()>& work) {
  constexpr std::chrono::milliseconds time_between_looks{20};
  std::exception_ptr failure;
  {
    const nb::gil_scoped_release without_the_gil;
    const std::jthread worker([&] {
      try {
        work();
      } catch (...) {
        failure = std::current_exception();
      }
      const std::scoped_lock lock(mutex_);
      is_done_ = true;
      changed_.notify_all();
    });
    std::unique_lock lock(mutex_);
    const auto is_needed = [this] { return is_done_ || wanted_ != nullptr; };
    while (changed_.wait_for(lock, time_between_looks, is_needed), !is_done_) {
      serve(wanted_);
      wanted_ = nullptr;
      changed_.notify_all();
    }
  }
  if (raised_ || failure) {
    std::rethrow_exception(raised_ ? raised_ : failure);
  }
}

void Errand::serve(const std::function<void()>* python) {
  if (stop_.stop_requested()) {
    return;
  }
  const nb::gil_scoped_acquire with_the_gil;
  try {
    if (PyErr_CheckSignals() != 0) {
      throw nb::python_error();
    }
    if (python != nullptr) {
      (*python)();
    }
  } catch (...) {
    raised_ = std::current_exception();
    stop_.request_stop();
  }
}

void Errand::call(const std::function<void()>& python) {
  const std::scoped_lock turn(one_call_at_a_time_);
  std::unique_lock lock(mutex_);
  wanted_ = &python;
  changed_.notify_all();
  changed_.wait(lock, [this] { return wanted_ == nullptr; });
}

}  // namespace mancala::python
