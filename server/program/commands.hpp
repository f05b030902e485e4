#pragma once

// What an operator can do. Each prints its own result, and may throw an sql::Error.

#include "server/program/config.hpp"
#include "server/store/store.hpp"

namespace server::commands {

enum class Format : std::uint8_t { Text, Json };
using Done = base::Result<void>;

Done list_tables(const Config& config, Format format);
Done close_table(const Config& config, TableId id);
Done announce(const Config& config, const std::string& text);

Done ban(const Config& config, const std::string& who, const std::string& reason,
         std::optional<std::chrono::days> length);
Done unban(const Config& config, const std::string& who);
Done list_bans(const Config& config, Format format);

Done list_records(const Config& config, int most, Format format);
Done save_record(const Config& config, const std::string& name, const std::filesystem::path& file);

Done list_set_aside(const Config& config, Format format);
Done retry_set_aside(const Config& config, Format format);

Done back_up(const Config& config, const std::filesystem::path& file);
Done restore(const Config& config, const std::filesystem::path& file);

}  // namespace server::commands
