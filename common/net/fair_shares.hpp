#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <map>
#include <set>
#include <vector>

#include "common/base/time.hpp"
#include "common/net/origin.hpp"

namespace net {

struct ShareLimits {
  std::size_t sockets = SIZE_MAX;  // those that are being turned away included
  std::size_t sockets_per_address = SIZE_MAX;
  std::size_t buffered_bytes = SIZE_MAX;  // on their way in and out
  std::size_t buffered_bytes_per_address = SIZE_MAX;
};

// Divides a loop's time and its connections' buffers among their addresses.
//
// An address that has used a quantum of time waits until the loop has attended to all the others.
// So it may have the whole loop when nobody else wants it, and cannot keep anybody waiting. New
// connections also have one quantum between them, so that a crowd from many addresses cannot
// either.
class FairShares {
 private:
  struct Account;

 public:
  static constexpr std::chrono::microseconds kQuantum{2000};

  using Task = std::function<void()>;

  // Each socket that was accepted counts once against the limits on sockets.
  enum class Socket : std::uint8_t { Counted, Uncounted };

  struct Counts {
    std::size_t buffered_bytes = 0;
    std::uint64_t not_accepted = 0;  // connections, for the limits on sockets
    std::uint64_t dropped = 0;       // for the limits on buffers
  };

  // One connection's part in its address's share.
  class Member {
   public:
    // `drop` must end the connection and let go of its buffers.
    Member(FairShares& shares, const Origin& origin, Socket socket, Task drop);
    Member(const Member&) = delete;
    Member& operator=(const Member&) = delete;
    ~Member() { leave(); }

    const Origin& origin() const;
    void move_to(const Origin& origin);

    void set_new(bool is_new) { is_new_ = is_new; }
    bool has_turn() const;
    void await_turn(Task task);  // which must ask again
    void charge(base::Duration time);

    // Past a limit, whichever connection has the most is dropped. That may be this one.
    void set_buffered(std::size_t bytes);

   private:
    friend class FairShares;

    void join(const Origin& origin);
    void leave();
    void count_buffered(std::size_t bytes);

    FairShares& shares_;
    Account* account_ = nullptr;
    std::size_t sockets_;
    Task drop_;
    std::size_t buffered_ = 0;
    bool is_new_ = false;
  };

  // `post` runs a task once the loop has looked at its sockets again.
  explicit FairShares(std::function<void(Task)> post) : post_(std::move(post)) {}

  void set_limits(const ShareLimits& limits) { limits_ = limits; }
  bool accepts(const Origin& origin);
  const Counts& counts() const { return counts_; }
  // Waiting tasks may own sockets, which must not outlive their loop.
  void drop_waiting_tasks();

 private:
  struct Account {
    Origin origin;
    std::set<Member*> members;
    std::size_t sockets = 0;
    std::size_t buffered = 0;
    base::Duration debt{};
    bool is_in_debt = false;  // and so listed
    std::list<Task> waiting;
  };

  void charge(Account& account, base::Duration time);
  void begin_round_soon();
  void run_round();
  void drop_largest_of(const Account& account);
  void forget_if_idle(const Account& account);

  std::function<void(Task)> post_;
  ShareLimits limits_;
  std::map<Origin, Account> accounts_;
  Account newcomers_;
  std::vector<Account*> in_debt_;
  bool round_is_posted_ = false;
  std::size_t sockets_ = 0;
  Counts counts_;
};

}  // namespace net
