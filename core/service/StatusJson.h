#pragma once

#include "engine/CrawlStatus.h"

#include <QJsonObject>

namespace cw {

/// A crawl's status has the same form on the command line and on the owner's socket.
QJsonObject toJson(const CrawlStatus &status, bool withDetails);
CrawlStatus statusFromJson(const QJsonObject &crawl);

} // namespace cw
