#pragma once

#include "base/Clock.h"
#include "publish/Output.h"
#include "url/Url.h"

#include <QStringList>

namespace cw {

/// Streams URLs as an XML sitemap. Past the protocol's limits it writes numbered parts beside the output's file, and
/// makes that file their index. Throws OutputError.
class SitemapWriter
{
public:
    /// The index names the parts below `base`; if that is empty, at the root of the first URL's site.
    SitemapWriter(Output &output, QString base) : m_output(output), m_base(std::move(base)) {}

    /// Returns false for a URL that a sitemap cannot hold.
    bool add(const Url &url, std::optional<WallTime> lastModified);
    void finish();

private:
    void writePart();

    Output &m_output;
    QString m_base;
    /// The file that they belong in is known only when they are complete.
    QByteArray m_entries;
    int m_count = 0;
    QStringList m_parts;
};

} // namespace cw
