#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <type_traits>

#include "common/base/invariant.hpp"

namespace base {

// A vector that never allocates and is trivially copyable: C++26's inplace_vector.
// Going past the capacity is the caller's bug, and throws.
template <class T, std::size_t Capacity>
class Bounded {
  static_assert(Capacity <= UINT8_MAX && std::is_trivially_copyable_v<T>);

 public:
  using value_type = T;
  using const_iterator = const T*;

  // Leaves the storage alone: clearing it would cost more than most lists' whole lives.
  constexpr Bounded() {}  // NOLINT(*-member-init, *-use-equals-default)
  constexpr Bounded(std::initializer_list<T> items) : Bounded() {
    for (const T& item : items) push_back(item);
  }

  static constexpr std::size_t capacity() { return Capacity; }
  constexpr std::size_t size() const { return size_; }
  constexpr int count() const { return size_; }  // for arithmetic with signed amounts
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool full() const { return size_ == Capacity; }

  constexpr T* begin() { return items_.data(); }
  constexpr T* end() { return begin() + size_; }
  constexpr const T* begin() const { return items_.data(); }
  constexpr const T* end() const { return begin() + size_; }

  constexpr T& operator[](std::size_t index) {
    invariant(index < size_);
    return items_[index];
  }
  constexpr const T& operator[](std::size_t index) const {
    invariant(index < size_);
    return items_[index];
  }
  constexpr T& back() { return (*this)[size() - 1]; }
  constexpr const T& back() const { return (*this)[size() - 1]; }

  constexpr bool contains(const T& item) const { return std::find(begin(), end(), item) != end(); }

  constexpr void push_back(const T& item) {
    invariant(!full());
    items_[size_++] = item;
  }
  // Does not branch, for loops where the processor could not guess which items are wanted.
  constexpr void push_back_if(bool wanted, const T& item) {
    invariant(!full());
    items_[size_] = item;
    size_ = static_cast<std::uint8_t>(size_ + (wanted ? 1 : 0));
  }
  constexpr T pop_back() {
    invariant(!empty());
    return items_[--size_];
  }
  constexpr void erase(T* position) {
    invariant(position >= begin() && position < end());
    std::copy(position + 1, end(), position);
    --size_;
  }
  // Removes the first item equal to this one, and says whether there was one.
  constexpr bool remove(const T& item) {
    T* const position = std::find(begin(), end(), item);
    if (position == end()) return false;
    erase(position);
    return true;
  }
  constexpr void clear() { size_ = 0; }

  friend constexpr bool operator==(const Bounded& a, const Bounded& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }

 private:
  std::uint8_t size_ = 0;
  union {
    std::array<T, Capacity> items_;  // NOLINT(readability-identifier-naming)
  };
};

}  // namespace base
