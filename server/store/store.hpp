#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/base/result.hpp"

namespace server {

// Logs name a table by this, never by its code, which would let a reader in.
enum class TableId : std::uint64_t {};
enum class SetAsideId : std::int64_t {};
enum class MemberId : std::uint64_t {};

struct Opponents {
  MemberId first{};
  MemberId second{};
  MemberId winner{};  // 0: neither
};

struct Write {
  enum class Kind : std::uint8_t {
    Open,       // bytes: the table's state, with `content`, and its two codes as its names
    Save,       // bytes: its state, which takes the place of its journal so far
    Append,     // bytes: more of its journal
    Drop,       //
    SetAside,   // bytes: why. It is kept, to be tried again
    Archive,    // bytes: a record less the table's content, with its name, and any
                // Audience as its second. It outlives the table
    Recode,     // its new codes as its names; bytes: its former ones, with spaces between
    Reinstate,  // name: the SetAsideId that it had until it was opened again

    // The club's, as club_writes.hpp makes them. `table` is then the number of the row.
    ClubRow,   // name: its kind; bytes: its state
    ClubDrop,  // name: its kind
    Result,    // bytes: the result, with `opponents`
    Mail,      // bytes: for the server that runs the club
    MailRead,  //
    Close,     // a table of another server's
  };

  Kind kind{};
  TableId table{};
  std::string bytes;
  std::string content;  // such as a card set, which many tables may share
  std::string name;
  std::string second_name;
  Opponents opponents;
};

using Batch = std::shared_ptr<const std::vector<Write>>;

struct StoredTable {
  TableId id{};
  std::shared_ptr<const std::string> content;  // the same pointer for the same content
  std::string state;
  std::string journal;  // all that was appended after the state was saved, in order
  std::optional<SetAsideId> set_aside;
};

// Where tables outlive their server. It does not look inside what it keeps.
class Store {
 public:
  virtual ~Store() = default;

  // Those that were set aside come last, since this version may be able to resume them.
  virtual base::Result<std::vector<StoredTable>> load() = 0;
  // The highest that it had ever held when it was opened, so that no number is given out twice.
  // Servers that share a store have none, since each has numbers of its own.
  virtual TableId newest_table() const { return {}; }
  // All or nothing, and on the disk before it returns. Writes that failed may be tried again.
  virtual base::Result<void> commit(std::span<const Write> writes) = 0;
};

}  // namespace server
