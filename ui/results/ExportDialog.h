#pragma once

#include "publish/Export.h"
#include "widgets/Background.h"
#include "widgets/Dialog.h"

class QComboBox;
class QLineEdit;
class QProgressBar;

namespace cw {

class PlainLabel;

/// Asks what to export and where, and writes it in the background. Closing it stops the export, and leaves no file.
class ExportDialog : public Dialog
{
    Q_OBJECT

public:
    /// The plan has the crawl, and the table to begin with. Without a crawl, only the index can be exported.
    ExportDialog(QWidget *parent, Workspace workspace, ExportPlan plan);

private:
    ExportPlan chosenPlan() const;
    void offerFormats();
    void askForFile();
    void write(const QString &path);
    void showOutcome(const Result<QString> &note);

    const Workspace m_workspace;
    const ExportPlan m_plan;
    QComboBox *m_kind;
    QComboBox *m_format;
    QLineEdit *m_host;
    QProgressBar *m_progress;
    PlainLabel *m_outcome;
    QPushButton *m_start;
    QString m_path;
    Background<Result<QString>> m_writing;
};

} // namespace cw
