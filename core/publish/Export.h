#pragma once

#include "publish/TableWriter.h"
#include "publish/Tables.h"
#include "store/Search.h"
#include "store/Workspace.h"

#include <span>
#include <stop_token>

namespace cw {

enum class ExportFormat { JsonLines, Csv, Yacy, Warc, Sitemap };

struct ExportKind {
    /// Stable, for programs.
    const char *name;
    const char *label;
    Table table;
    /// JsonLines stands for any format of tables.
    ExportFormat format = ExportFormat::JsonLines;
};

std::span<const ExportKind> allExportKinds();

struct ExportPlan {
    Table table = Table::Urls;
    /// The last three write pages, whatever the table.
    ExportFormat format = ExportFormat::JsonLines;
    /// Empty means the newest crawl; for documents, the whole index.
    QString handle;
    /// For differences.
    QString olderHandle;
    bool hasTextDiffs = false;
    /// For a sitemap: the only host to list, and where its files will be served. Either may be empty.
    QString host;
    QString base;
};

/// Returns a note for the user, which may be empty. Files are replaced only when the whole export is written.
Result<QString> exportTo(Output &output, const Workspace &workspace, const ExportPlan &plan,
                         const std::stop_token &stopToken = {});

Status exportHits(Output &output, TableFormat format, const std::vector<SearchHit> &hits);

} // namespace cw
