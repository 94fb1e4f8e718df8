#pragma once

#include "base/Clock.h"
#include "store/Ids.h"

#include <string>

namespace cw {

/// What the index, or one series, has of a URL. Its version is None if that is nothing.
struct DocumentEntry {
    VersionId version = VersionId::None;
    std::string collections;
    int depth = 0;
    /// When the server last vouched for it.
    WallTime loaded;
    /// Of a document that several series share: the extracted fields that only the others have, as in Page::terms.
    std::string otherTerms;

    bool exists() const { return version != VersionId::None; }
    bool operator==(const DocumentEntry &) const = default;
};

} // namespace cw
