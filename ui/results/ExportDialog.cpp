#include "results/ExportDialog.h"

#include "base/Tr.h"
#include "widgets/Actions.h"
#include "widgets/Layouts.h"
#include "widgets/PlainLabel.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QProgressBar>

namespace cw {

namespace {

// What the list of kinds has besides the indexes of allExportKinds().
constexpr int wholeIndex = -1;
constexpr int differences = -2;

QString suffixOf(ExportFormat format)
{
    return std::array{"jsonl", "csv", "jsonl", "warc.gz", "xml"}.at(size_t(format));
}

} // namespace

ExportDialog::ExportDialog(QWidget *parent, Workspace workspace, ExportPlan plan)
    : Dialog(parent, tr("Export"), QDialogButtonBox::Close, {75, 12}), m_workspace(std::move(workspace)),
      m_plan(std::move(plan)), m_kind(new QComboBox), m_format(new QComboBox),
      m_host(newFilterField("exportHost", tr("For a sitemap; all if empty"))), m_progress(new QProgressBar),
      m_outcome(new PlainLabel), m_start(buttons->addButton(tr("&Export..."), QDialogButtonBox::ActionRole)),
      m_writing([this](const Result<QString> &note) { showOutcome(note); })
{
    m_kind->setObjectName("exportKind");
    m_format->setObjectName("exportFormat");
    m_outcome->setObjectName("exportOutcome");
    m_start->setObjectName("writeExportButton");
    m_start->setDefault(true);
    m_progress->setRange(0, 0);
    m_progress->hide();
    if (m_plan.table == Table::Differences)
        m_kind->addItem(tr("Differences between the two crawls"), differences);
    for (int index = 0; const ExportKind &kind : allExportKinds()) {
        if (!m_plan.handle.isEmpty())
            m_kind->addItem(Tr::tr(kind.label), index);
        if (kind.table == m_plan.table && kind.format == ExportFormat::JsonLines)
            m_kind->setCurrentIndex(m_kind->count() - 1);
        ++index;
    }
    m_kind->addItem(tr("Documents of the whole index"), wholeIndex);
    m_kind->setMaxVisibleItems(m_kind->count());

    auto *form = new QFormLayout;
    form->addRow(tr("&What"), m_kind);
    form->addRow(tr("&Format"), m_format);
    form->addRow(tr("&Host"), m_host);
    content->addLayout(columnOf({form, m_progress, m_outcome, LayoutPart::space()}));
    connect(m_kind, &QComboBox::currentIndexChanged, this, &ExportDialog::offerFormats);
    connect(m_start, &QPushButton::clicked, this, &ExportDialog::askForFile);
    offerFormats();
}

ExportPlan ExportDialog::chosenPlan() const
{
    const int kind = m_kind->currentData().toInt();
    return {kind == wholeIndex    ? Table::Documents
            : kind == differences ? Table::Differences
                                  : allExportKinds()[size_t(kind)].table,
            ExportFormat(m_format->currentData().toInt()),
            kind == wholeIndex ? QString() : m_plan.handle,
            m_plan.olderHandle,
            true,
            m_host->text().trimmed()};
}

void ExportDialog::offerFormats()
{
    const int kind = m_kind->currentData().toInt();
    const ExportFormat own = kind < 0 ? ExportFormat::JsonLines : allExportKinds()[size_t(kind)].format;
    m_format->clear();
    if (own == ExportFormat::JsonLines) {
        m_format->addItem(tr("CSV"), int(ExportFormat::Csv));
        m_format->addItem(tr("JSON Lines"), int(own));
    } else {
        m_format->addItem(own == ExportFormat::Warc ? tr("WARC 1.1, compressed") : tr("XML, split at 50,000 URLs"),
                          int(own));
    }
    if (chosenPlan().table == Table::Documents)
        m_format->addItem(tr("YaCy's flat JSON"), int(ExportFormat::Yacy));
    m_host->setEnabled(own == ExportFormat::Sitemap);
}

void ExportDialog::askForFile()
{
    const int kind = m_kind->currentData().toInt();
    const QString suffix = suffixOf(chosenPlan().format);
    auto *chooser = new QFileDialog(this, windowTitle());
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix(suffix);
    chooser->selectFile(QString(kind == wholeIndex    ? "documents"
                                : kind == differences ? "differences"
                                                      : allExportKinds()[size_t(kind)].name) +
                        '.' + suffix);
    connect(chooser, &QFileDialog::fileSelected, this, &ExportDialog::write);
    chooser->open();
}

void ExportDialog::write(const QString &path)
{
    m_path = path;
    m_start->setEnabled(false);
    m_progress->show();
    m_outcome->clear();
    buttons->button(QDialogButtonBox::Close)->setText(tr("Cancel"));
    m_writing.start([workspace = m_workspace, plan = chosenPlan(), path](const std::stop_token &stopToken) {
        Output output(path);
        return exportTo(output, workspace, plan, stopToken);
    });
}

void ExportDialog::showOutcome(const Result<QString> &note)
{
    m_start->setEnabled(true);
    m_progress->hide();
    buttons->button(QDialogButtonBox::Close)->setText(tr("Close"));
    m_outcome->setTone(note ? Outcome::Indexed : Outcome::Failed);
    m_outcome->setText(
        note ? tr("Written: %1 (%2). %3").arg(m_path, locale().formattedDataSize(QFileInfo(m_path).size(), 1), *note)
             : note.error().message);
}

} // namespace cw
