#include "client/core/wording.hpp"

#include "common/wire/invaders_codec.hpp"

namespace client {

using fmt::format;

std::string time_text(base::Duration time) {
  using namespace std::chrono;
  const auto left = ceil<seconds>(std::max(time, base::Duration::zero()));
  const hh_mm_ss parts(left % days(1));
  if (left >= days(1)) return format("{} d {} h", floor<days>(left).count(), parts.hours().count());
  const std::string last = format("{:02}", parts.seconds().count());
  if (left < hours(1)) return format("{}:{}", parts.minutes().count(), last);
  return format("{}:{:02}:{}", parts.hours().count(), parts.minutes().count(), last);
}

std::string name_of(const Roster::Seat& seat) {
  if (seat.holder == Roster::Holder::Nobody) return "Free seat";
  return seat.holder == Roster::Holder::Bot ? "Computer" : seat.name;
}

std::string terms_text(const wire::TableSettings& settings) {
  std::string text = wire::clock_text(settings.clock);
  const base::Result<invaders::Setup> setup = wire::InvadersCodec::decode_setup(settings.setup);
  if (setup && setup->plot_start != invaders::kPlotStart) {
    text += format(" · plot starts on {}", setup->plot_start);
  }
  if (settings.spectators == wire::Spectators::Barred) text += " · no spectators";
  if (settings.spectators == wire::Spectators::SeeHands) text += " · hands may be shown";
  return text;
}

std::string verdict_text(const match::Verdict& verdict) {
  switch (verdict.kind) {
    case match::Verdict::Kind::Verified: return "The deal and every move check out.";
    case match::Verdict::Kind::Failed:
      return format("The record FAILS its check: {}.", verdict.cause);
    case match::Verdict::Kind::CannotVerify:
      return format("The record cannot be verified: {}.", verdict.cause);
  }
  std::unreachable();
}

std::string setup_with_plot_at(int start) {
  return wire::InvadersCodec::encode(invaders::Setup{.plot_start = start});
}

}  // namespace client
