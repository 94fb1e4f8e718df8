#include "tools/PatternEdit.h"

#include "profile/PatternAdvice.h"
#include "profile/PatternSet.h"
#include "tools/RegexTester.h"
#include "widgets/Remarks.h"

#include <QGridLayout>
#include <QPushButton>

namespace cw {

PatternEdit::PatternEdit(const QString &name, const QString &accessibleName) : m_remarks(new Remarks)
{
    m_edit->setObjectName(name);
    m_edit->setAccessibleName(accessibleName);
    m_edit->setPlaceholderText(tr("One pattern per line, for example .*/print/.*"));
    m_remarks->setObjectName(name + ".remarks");
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_edit, 0, 0);
    grid->addWidget(m_remarks, 1, 0, 1, 2);
    setFocusProxy(m_edit);
    connect(m_edit, &LinesEdit::edited, this, &PatternEdit::review);
}

void PatternEdit::offerTester(const Workspace &workspace)
{
    auto *button = new QPushButton(tr("Test..."));
    button->setAutoDefault(false);
    static_cast<QGridLayout *>(layout())->addWidget(button, 0, 1, Qt::AlignTop);
    connect(button, &QPushButton::clicked, this, [this, workspace] {
        (new RegexTester(this, workspace, lines(), m_samples, [this](const Lines &tested) {
            setLines(tested);
        }))->open();
    });
}

void PatternEdit::setLines(const Lines &lines)
{
    m_edit->setLines(lines);
    review();
}

void PatternEdit::setSamples(Lines samples)
{
    m_samples = std::move(samples);
    review();
}

void PatternEdit::review()
{
    constexpr size_t mostAdvisedLines = 100;
    std::vector<Remark> remarks;
    m_isValid = true;
    for (size_t index = 0; index < lines().size(); ++index) {
        const auto onLine = [index](const QString &text) {
            return tr("Line %1: %2").arg(QString::number(index + 1), text);
        };
        const std::string &line = lines()[index];
        if (const Status valid = checkPattern(line); !valid) {
            m_isValid = false;
            remarks.push_back({onLine(valid.error().message)});
        }
        const auto correction =
            line.empty() || index >= mostAdvisedLines ? std::nullopt : suggestCorrection(line, m_samples);
        if (!correction)
            continue;
        remarks.push_back({onLine(correction->describe()), Outcome::Held});
        // The opposite option is not here.
        if (correction->opposite.empty()) {
            remarks.back().fix = [this, index, pattern = correction->pattern] {
                Lines corrected = lines();
                corrected.at(index) = pattern;
                setLines(corrected);
            };
        }
    }
    m_remarks->setRemarks(std::move(remarks));
    emit changed();
}

} // namespace cw
