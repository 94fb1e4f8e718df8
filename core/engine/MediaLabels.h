#pragma once

#include "engine/Digest.h"
#include "store/Visits.h"

namespace cw {

/// Describes images, audio and video by the alt or link text that led to them. Lives on the writer thread.
class MediaLabels
{
public:
    explicit MediaLabels(Database &database) : m_database(database) {}

    /// The findings with that description. Nothing if they have it already, or are of something else.
    std::optional<Findings> applyTo(const Visit &visit, const Findings &findings);

private:
    std::string labelOf(const Run &run, Visit visit, Url url);

    Database &m_database;
    /// Of the last page that was asked, because a gallery's files come one after another.
    VersionId m_page = VersionId::None;
    StringMap<std::string> m_labels;
};

} // namespace cw
