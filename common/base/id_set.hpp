#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include "common/base/invariant.hpp"

namespace base {

// A set of ids or enumerators below 64, in one word. It is gone through in their order.
template <class Id>
class IdSet {
 public:
  class Iterator {
   public:
    using value_type = Id;
    using difference_type = std::ptrdiff_t;

    constexpr Iterator() = default;
    constexpr explicit Iterator(std::uint64_t left) : left_(left) {}

    constexpr Id operator*() const { return static_cast<Id>(std::countr_zero(left_)); }
    constexpr Iterator& operator++() {
      left_ &= left_ - 1;
      return *this;
    }
    constexpr Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    friend constexpr bool operator==(Iterator, Iterator) = default;

   private:
    std::uint64_t left_ = 0;
  };
  using value_type = Id;
  using const_iterator = Iterator;

  constexpr IdSet() = default;
  constexpr IdSet(std::initializer_list<Id> ids) {
    for (const Id id : ids) add(id);
  }
  static constexpr IdSet of_bits(std::uint64_t bits) {
    IdSet set;
    set.bits_ = bits;
    return set;
  }
  static constexpr IdSet first(std::size_t count) {
    return of_bits(count < 64 ? (std::uint64_t{1} << count) - 1 : UINT64_MAX);
  }

  constexpr std::uint64_t bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int count() const { return std::popcount(bits_); }
  constexpr bool contains(Id id) const { return (bits_ & bit(id)) != 0; }
  constexpr bool meets(IdSet other) const { return (bits_ & other.bits_) != 0; }
  constexpr Id front() const {
    invariant(!empty());
    return *begin();
  }
  constexpr Iterator begin() const { return Iterator(bits_); }
  constexpr Iterator end() const { return Iterator(0); }

  constexpr void add(Id id) { bits_ |= bit(id); }
  constexpr void remove(Id id) { bits_ &= ~bit(id); }
  constexpr Id pop_front() {
    const Id id = front();
    remove(id);
    return id;
  }

  constexpr IdSet where(auto&& holds) const {
    IdSet kept;
    for (const Id id : *this) {
      if (holds(id)) kept.add(id);
    }
    return kept;
  }
  constexpr IdSet without(Id id) const { return of_bits(bits_ & ~bit(id)); }

  friend constexpr IdSet operator|(IdSet a, IdSet b) { return of_bits(a.bits_ | b.bits_); }
  friend constexpr IdSet operator&(IdSet a, IdSet b) { return of_bits(a.bits_ & b.bits_); }
  friend constexpr IdSet operator-(IdSet a, IdSet b) { return of_bits(a.bits_ & ~b.bits_); }
  constexpr IdSet& operator|=(IdSet other) { return *this = *this | other; }
  constexpr IdSet& operator&=(IdSet other) { return *this = *this & other; }
  constexpr IdSet& operator-=(IdSet other) { return *this = *this - other; }
  friend constexpr bool operator==(IdSet, IdSet) = default;

 private:
  static constexpr std::uint64_t bit(Id id) {
    return std::uint64_t{1} << static_cast<unsigned>(id);
  }

  std::uint64_t bits_ = 0;
};

}  // namespace base
