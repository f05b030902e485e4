#include "client/games/invaders/table/card_words.hpp"

#include <span>

#include <fmt/format.h>

#include "client/games/invaders/model/card_summary.hpp"
#include "client/games/invaders/table/card_frame.hpp"
#include "common/games/invaders/text/card_text.hpp"
#include "common/games/invaders/text/names.hpp"

namespace ui {
namespace {

using namespace invaders;
using Lines = std::vector<std::string>;

// No keyword is broken across lines.
Lines packed_keywords(const TextMeasure& measure, std::span<const std::string> names, float width) {
  Lines lines;
  for (const std::string& name : names) {
    std::string longer = lines.empty() ? "" : lines.back() + " · " + name;
    if (!lines.empty() && measure.width_of(longer, Font::TinyBold) * kNarrowestParagraph <= width) {
      lines.back() = std::move(longer);
    } else {
      lines.push_back(name);
    }
  }
  return lines;
}

// Narrowed only if that saves a line.
Lines wrapped(const TextMeasure& measure, std::string_view text, float width, std::size_t room) {
  std::vector<std::string_view> lines = measure.wrap(text, Font::Tiny, width);
  if (lines.size() > room) lines = measure.wrap(text, Font::Tiny, width / kNarrowestParagraph);
  return {lines.begin(), lines.end()};
}

std::string_view icon_for(client::SummaryLine::When when) {
  constexpr auto kIcons = base::enum_names<client::SummaryLine::When>("", icon::kEveryTurn,
                                                                      icon::kAbility, icon::kJoin);
  return kIcons[when];
}

}  // namespace

FittedLines keyword_lines(const TextMeasure& measure, const CardSet& set, CardId id, float width,
                          std::size_t most_lines) {
  Lines names = tag_names(set, set[id].tags);
  Lines lines = packed_keywords(measure, names, width);
  if (lines.size() <= most_lines) return {lines};
  // With one of two types left out, it would pass for a card of the other alone.
  if (types_of(set[id]).size() < 2) {
    std::erase(names, tag_names(set, Tags(main_type_of(set[id]))).front());
    lines = packed_keywords(measure, names, width);
    if (lines.size() <= most_lines) return {lines};
  }

  for (std::size_t kept = names.size() - 1; kept > 0; --kept) {
    Lines shown(names.begin(), names.begin() + static_cast<std::ptrdiff_t>(kept));
    shown.push_back(fmt::format("+{}", names.size() - kept));
    lines = packed_keywords(measure, shown, width);
    if (lines.size() <= most_lines) return {lines, false};
  }
  return {{fmt::format("+{}", names.size())}, false};
}

FittedLines text_lines(const TextMeasure& measure, const CardSet& set, CardId id, float width,
                       std::size_t most_lines) {
  const Lines whole = wrapped(measure, card_text(set, id), width, most_lines);
  if (whole.size() <= most_lines) return {whole};

  FittedLines fitted{.is_whole = false};
  for (const client::SummaryLine& each : client::summary_of(set, id)) {
    const std::string_view icon = icon_for(each.when);
    const std::string text = icon.empty() ? each.text : fmt::format("{}\u00a0{}", icon, each.text);
    Lines lines = wrapped(measure, text, width, 1);
    const std::size_t room = most_lines - fitted.lines.size();
    if (lines.size() > room && (room == 0 || !fitted.lines.empty())) break;
    if (lines.size() > room) {
      lines.resize(room);
      lines.back() += "…";
    }
    fitted.lines.insert(fitted.lines.end(), lines.begin(), lines.end());
  }
  return fitted;
}

}  // namespace ui
