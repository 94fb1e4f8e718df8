#pragma once

#include "index/writer/DocumentIndex.h"

#include <QJsonObject>

namespace cw {

/// Twelve characters, as in YaCy, but of a hash of our own: YaCy's has too few bits for the pages of a large host.
QString solrIdOf(std::string_view url);

/// A document under the field names of YaCy's Solr schema, without its id and URL.
QJsonObject toYacyFields(Database &database, const Url &url, const DocumentEntry &entry);

} // namespace cw
