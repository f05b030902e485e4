#include "client/ui/app/settings_file.hpp"

#include "common/base/language.hpp"

namespace ui {

SettingsFile::SettingsFile(std::filesystem::path path) : path_(std::move(path)) {
  const base::Result<client::Settings> loaded = client::load_settings(path_);
  is_readable_ = loaded.has_value();
  settings_ = loaded.value_or(client::Settings{});
  client::set_language(settings_.language.value_or(client::system_language()));
  if (!loaded)
    error_ = base::tr("Your settings are left as they are, and not used:") + "\n" + loaded.error();
}

void SettingsFile::change(const client::Settings& settings) {
  if (std::exchange(settings_, settings) == settings) return;
  client::set_language(settings_.language.value_or(client::system_language()));
  const base::Result<void> saved = is_readable_
                                       ? client::save_settings(path_, settings_)
                                       : base::failure("{} has a mistake in it", path_.string());
  if (!saved) error_ = base::tr("The settings were not saved: {}", saved.error());
}

}  // namespace ui
