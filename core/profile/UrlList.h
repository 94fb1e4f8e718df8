#pragma once

#include "base/Result.h"
#include "profile/Profile.h"
#include "url/Url.h"

#include <QStringList>

namespace cw {

struct UrlList {
    std::vector<Url> urls;
    /// The first few unusable lines, by number, and then how many more there are.
    QStringList faults;
};

/// Reads URLs as people save them: one per line, a column of a CSV table, or a bookmarks file.
/// Fails if the text holds no URL, or if it is unclear which column is meant.
Result<UrlList> parseUrlList(std::string_view utf8);

/// The start points of a profile in file mode, from its file or else from its pasted list.
Result<UrlList> loadUrlList(const Profile &profile);
/// Its two steps. The file may be a pipe, which can be read only once.
Result<QString> readListText(const Profile &profile);
Result<UrlList> parseUrlList(const Profile &profile, const Result<QString> &text);

} // namespace cw
