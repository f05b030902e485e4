#pragma once

#include <filesystem>
#include <optional>

#include "client/core/bookmark.hpp"
#include "client/ui/screens/connect_plan.hpp"

namespace ui {

// What a table leaves in the profile: the way back to it, and its replays.
class TableFiles {
 public:
  TableFiles(std::optional<client::BookmarkFolder> folder, std::filesystem::path replays)
      : folder_(std::move(folder)), replays_(std::move(replays)) {}
  TableFiles(const TableFiles&) = delete;
  TableFiles& operator=(const TableFiles&) = delete;
  // Deletes the folder, unless there is something to come back to.
  ~TableFiles();

  const std::filesystem::path& folder() const { return folder_.value().path(); }
  const std::filesystem::path& replay() const {
    return replay_;
  }  // the last game's, once it is saved

  // Each failure is a sentence for the player. `reopens`: the next window goes straight back.
  base::Result<void> save_bookmark(const client::Session& session, const ConnectPlan& plan,
                                   bool reopens);
  base::Result<void> save_records(const client::Session& session);
  void begin_next_game();
  void finish() { is_finished_ = true; }

 private:
  std::optional<client::BookmarkFolder> folder_;  // none for a spectator
  std::filesystem::path replays_;
  std::filesystem::path replay_;
  bool has_saved_records_ = false;
  bool is_finished_ = false;
};

}  // namespace ui
