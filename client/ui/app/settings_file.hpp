#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "client/core/settings.hpp"

namespace ui {

// The player's settings, which are saved and take effect whenever they change.
class SettingsFile {
 public:
  explicit SettingsFile(std::filesystem::path path);

  const client::Settings& get() const { return settings_; }
  void change(const client::Settings& settings);

  // Why they could not be read or saved, once.
  std::optional<std::string> take_error() { return std::exchange(error_, std::nullopt); }

 private:
  std::filesystem::path path_;
  client::Settings settings_;
  bool is_readable_ = false;  // if not, the file is never overwritten
  std::optional<std::string> error_;
};

}  // namespace ui
