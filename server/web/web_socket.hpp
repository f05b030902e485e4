#pragma once

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>

#include "server/web/transport_stream.hpp"

namespace server::web {

using HttpRequest = boost::beast::http::request<boost::beast::http::empty_body>;

// Answers a request for a WebSocket, and gives the bytes of its messages as one stream. If that
// fails, `then` is never called.
void accept_web_socket(TransportStream stream, const HttpRequest& request,
                       std::function<void(std::shared_ptr<net::Transport>)> then);

}  // namespace server::web
