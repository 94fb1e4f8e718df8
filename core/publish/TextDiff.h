#pragma once

#include "store/Database.h"
#include "store/Ids.h"

#include <QStringList>

namespace cw {

/// The lines of title, description and text that differ, with two around each. A line begins with "-" if it is gone,
/// "+" if it is new and " " if it has stayed; "@@" stands for lines that are left out. A version may be None.
QStringList textDiff(Database &database, VersionId older, VersionId newer);

} // namespace cw
