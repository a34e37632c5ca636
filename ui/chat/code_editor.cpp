#include "ui/chat/code_editor.h"

#include "sql/quoting.h"
#include "ui/widgets/notice.h"

#include <QAbstractTextDocumentLayout>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QSyntaxHighlighter>

namespace rowan {

namespace {
class Highlighter : public QSyntaxHighlighter
{
public:
    Highlighter(QPlainTextEdit &edit, Language language)
        : QSyntaxHighlighter(edit.document()), m_language(language)
    {
        edit.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::StyleChange)
            rehighlight();
        return false;
    }

    void highlightBlock(const QString &line) override
    {
        static const QRegularExpression sql(uR"re((--.*)|('[^']*'?)|\b(\d[\d.]*)|(\w+)|"[^"]*")re"_s,
                                            QRegularExpression::UseUnicodePropertiesOption);
        static const QRegularExpression python(uR"re((#.*)|('[^']*'?|"[^"]*"?)|\b(\d[\d.]*)|(\w+))re"_s,
                                               QRegularExpression::UseUnicodePropertiesOption);
        static const QStringList pythonWords =
            u"and as def elif else except False for from if import in is lambda None not or return True try while with"_s
                .split(u' ');
        static const QStringList sqlWords =
            u"between filter over partition interval exclude replace nulls"_s.split(u' ');
        const theme::Colors &colors = theme::colors();
        for (const QRegularExpressionMatch &match :
             (m_language == Language::Sql ? sql : python).globalMatch(line)) {
            const QString word = match.captured(4);
            const bool keyword = m_language == Language::Sql
                                     ? isReservedWord(word) || sqlWords.contains(word, Qt::CaseInsensitive)
                                     : pythonWords.contains(word);
            const int group = match.lastCapturedIndex();
            if (group > 0 && (group < 4 || keyword))
                setFormat(int(match.capturedStart()), int(match.capturedLength()),
                          std::array{colors.muted, colors.good, colors.warning, colors.accentText}.at(
                              size_t(group) - 1));
        }
    }

private:
    Language m_language;
};
} // namespace

CodeEditor::CodeEditor(const QString &code, Language language)
    : m_edit(new QPlainTextEdit(code)), m_run(makeButton(Tr::tr("Run"))), m_problems(new QVBoxLayout)
{
    m_edit->setObjectName(u"code"_s);
    m_edit->setAccessibleName(Tr::tr("Code"));
    m_edit->setProperty("role", u"code"_s);
    m_edit->setFont(theme::codeFont());
    m_edit->setTabChangesFocus(true);
    new Highlighter(*m_edit, language);
    m_run->setObjectName(u"run"_s);
    m_run->setIcon(theme::icon(u"play"_s));

    auto *row = new QHBoxLayout;
    row->addWidget(makeParagraph(Tr::tr("%1. Edit it and run it again, with no model.")
                                     .arg(language == Language::Sql ? u"SQL"_s : u"Python"_s),
                                 "muted"),
                   1);
    row->addWidget(m_run);
    auto *layout = makeLayout<QVBoxLayout>(this);
    layout->addWidget(m_edit);
    layout->addLayout(m_problems);
    layout->addLayout(row);

    connect(m_run, &QPushButton::clicked, this, [this] {
        clearLayout(*m_problems);
        emit runRequested(m_edit->toPlainText());
    });
    new QShortcut(Qt::CTRL | Qt::Key_Return, m_edit, m_run, &QPushButton::click, Qt::WidgetShortcut);
    connect(m_edit->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &CodeEditor::fitHeight, Qt::QueuedConnection);
    fitHeight();
}

void CodeEditor::fitHeight()
{
    // A plain-text layout counts its height in lines.
    const int lines = std::clamp(int(m_edit->document()->documentLayout()->documentSize().height()), 3, 22);
    m_edit->setFixedHeight(lines * m_edit->fontMetrics().lineSpacing() + 28);
}

void CodeEditor::setRunnable(bool runnable)
{
    m_run->setEnabled(runnable);
}

void CodeEditor::showError(const Error &error)
{
    m_problems->addWidget(new Notice(Notice::Tone::Error, error.text()));
}

} // namespace rowan
