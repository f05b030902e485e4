#pragma once

#include <map>

#include "server/table/table_state.hpp"

namespace server {

// How many tables there are, in all and from each address, against the limits.
class TableCounts {
 public:
  enum class Content : std::uint8_t { Bundled, Custom };

  explicit TableCounts(const Limits& limits) : limits_(limits) {}

  Handled has_room(const net::Origin& origin, Content content) const {
    const auto found = by_origin_.find(origin);
    const Count own = found == by_origin_.end() ? Count() : found->second;
    const bool custom = content == Content::Custom;
    if (own.all >= limits_.tables_per_address) return refuse(Code::TOO_MANY_TABLES, Code::TABLES);
    if (custom && own.custom >= limits_.custom_tables_per_address)
      return refuse(Code::TOO_MANY_TABLES, Code::CUSTOM_TABLES);
    if (total_.all >= limits_.tables || (custom && total_.custom >= limits_.custom_tables))
      return refuse(Code::TOO_MANY_TABLES);
    return {};
  }

  void add(const TableTerms& terms) {
    for (Count* count : {&total_, &by_origin_[terms.origin]}) {
      ++count->all;
      if (terms.custom_content) ++count->custom;
    }
  }
  void remove(const TableTerms& terms) {
    for (Count* count : {&total_, &by_origin_.at(terms.origin)}) {
      --count->all;
      if (terms.custom_content) --count->custom;
    }
    if (by_origin_.at(terms.origin).all == 0) by_origin_.erase(terms.origin);
  }

 private:
  struct Count {
    std::size_t all = 0;
    std::size_t custom = 0;
  };

  const Limits& limits_;
  Count total_;
  std::map<net::Origin, Count> by_origin_;
};

}  // namespace server
