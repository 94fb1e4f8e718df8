#include "widgets/LinesEdit.h"

#include "profile/Option.h"

#include <QMimeData>
#include <QScopedValueRollback>

namespace cw {

namespace {
constexpr size_t mostEditableLines = 5000;
constexpr ptrdiff_t previewLines = 5;
} // namespace

LinesEdit::LinesEdit(QWidget *parent) : QPlainTextEdit(parent)
{
    setTabChangesFocus(true);
    setLineWrapMode(NoWrap);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    // Files that are dropped belong to the window.
    setAcceptDrops(false);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &QWidget::updateGeometry);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (m_isSetting)
            return;
        m_lines = splitLines(toPlainText());
        emit edited();
    });
}

void LinesEdit::setLines(const Lines &lines)
{
    // Setting the same text would move the cursor.
    if (lines == m_lines)
        return;
    const QScopedValueRollback setting(m_isSetting, true);
    m_lines = lines;
    setReadOnly(lines.size() > mostEditableLines);
    setPlainText(
        isReadOnly()
            ? joinLines({lines.begin(), lines.begin() + previewLines}) + '\n' +
                  tr("… %L1 lines in all, too many to edit here. Press Delete to clear them.").arg(lines.size())
            : joinLines(lines));
}

void LinesEdit::insertFromMimeData(const QMimeData *source)
{
    const QString text = source->text();
    if (size_t(text.count('\n')) <= mostEditableLines) {
        QPlainTextEdit::insertFromMimeData(source);
        return;
    }
    textCursor().removeSelectedText();
    setLines(splitLines(m_lines.empty() ? text : joinLines(m_lines) + '\n' + text));
    emit edited();
}

void LinesEdit::keyPressEvent(QKeyEvent *event)
{
    if (isReadOnly() && event->key() == Qt::Key_Delete) {
        setLines({});
        emit edited();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

QSize LinesEdit::sizeHint() const
{
    const int shown = std::clamp(blockCount() + 1, 2, 8);
    const int padding = 2 * (frameWidth() + int(document()->documentMargin()));
    return {30 * fontMetrics().averageCharWidth(), shown * fontMetrics().lineSpacing() + padding + 2};
}

} // namespace cw
