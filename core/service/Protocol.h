#pragma once

#include "engine/Request.h"
#include "service/StatusJson.h"

/// Requests and replies on the owner's socket.
namespace cw {

QJsonObject encodeRequest(const Request &request);
Result<Request> decodeRequest(const QJsonObject &message);

QJsonObject encodeReply(const Reply &reply);
Reply decodeReply(const QJsonObject &message);

} // namespace cw
