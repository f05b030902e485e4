#pragma once

#include <list>
#include <map>
#include <optional>
#include <utility>

namespace base {

// A queue whose owners take turns, so that one with many items keeps no other waiting. Each owner's
// own items stay in order.
template <class Owner, class Item>
class FairQueue {
 public:
  bool empty() const { return lines_.empty(); }

  void push(const Owner& owner, Item item) {
    const auto [found, is_new] = by_owner_.try_emplace(owner);
    if (is_new) {
      // Whoever has just had a turn stays last.
      const bool goes_before = !lines_.empty() && lines_.back().owner == last_served_;
      found->second = lines_.insert(std::prev(lines_.end(), goes_before ? 1 : 0), {.owner = owner});
    }
    found->second->items.push_back(std::move(item));
  }

  Item pop() {
    Line& line = lines_.front();
    Item item = std::move(line.items.front());
    line.items.pop_front();
    last_served_ = line.owner;
    lines_.splice(lines_.end(), lines_, lines_.begin());
    forget_if_empty(by_owner_.find(line.owner));
    return item;
  }

  void erase_if(const Owner& owner, const auto& is_unwanted) {
    const auto found = by_owner_.find(owner);
    if (found == by_owner_.end()) return;
    std::erase_if(found->second->items, is_unwanted);
    forget_if_empty(found);
  }

 private:
  struct Line {
    Owner owner;
    std::list<Item> items;
  };
  using Index = std::map<Owner, typename std::list<Line>::iterator>;

  void forget_if_empty(Index::iterator entry) {
    if (!entry->second->items.empty()) return;
    lines_.erase(entry->second);
    by_owner_.erase(entry);
  }

  std::list<Line> lines_;  // the next to be served first
  Index by_owner_;
  std::optional<Owner> last_served_;
};

}  // namespace base
