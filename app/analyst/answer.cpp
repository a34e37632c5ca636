#include "analyst/answer.h"

namespace rowan {

QString Answer::plainText() const
{
    QStringList paragraphs;
    for (const AnswerPart &part : parts)
        paragraphs << part.text.plain();
    if (!paragraphs.isEmpty())
        return paragraphs.join(u"\n\n");
    return error ? error->text() : text.plain();
}

} // namespace rowan
