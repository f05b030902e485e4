#pragma once

// What both clients say of tables, clocks and records.

#include <string>

#include "client/core/tidings.hpp"
#include "common/match/verdict.hpp"

namespace client {

inline constexpr std::string_view kPausedText =
    "Play is paused, because the server cannot save. Nothing is lost, and no clock runs.";

inline constexpr auto kOrderLabels =
    base::enum_names<wire::Order>("Ask when I can respond", "Always ask", "Pass this turn");

std::string time_text(base::Duration time);  // "2 d 4 h", "1:05:09" or "4:09"
std::string name_of(const Roster::Seat& seat);
// Its clock, and whatever else is not as usual.
std::string terms_text(const wire::TableSettings& settings);
std::string verdict_text(const match::Verdict& verdict);

// I14.4, as a table's set-up.
std::string setup_with_plot_at(int start);

}  // namespace client
