<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>Rowan</name>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (oculta)</translation>
    </message>
    <message>
        <source>%1 It says: “%2”</source>
        <translation>%1 A mensagem diz: “%2”</translation>
    </message>
    <message>
        <source>%1 The filter uses that spelling.</source>
        <translation>%1 O filtro usa essa grafia.</translation>
    </message>
    <message>
        <source>%1 The key works until Rowan closes. To keep it, put it in %2.</source>
        <translation>%1 A chave vale até o Rowan ser fechado. Para mantê-la, coloque-a em %2.</translation>
    </message>
    <message>
        <source>%1 The secret works until Rowan closes.</source>
        <translation>%1 A credencial vale até o Rowan ser fechado.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>%1 and %2 are in different places, so one query cannot read both.</source>
        <translation>%1 e %2 estão em lugares diferentes, por isso uma só consulta não pode ler as duas.</translation>
    </message>
    <message>
        <source>%1 and %2 do not have the same columns.</source>
        <translation>%1 e %2 não têm as mesmas colunas.</translation>
    </message>
    <message>
        <source>%1 answered with status %2.</source>
        <translation>%1 respondeu com o status %2.</translation>
    </message>
    <message>
        <source>%1 at a time; Ctrl+G goes to any row</source>
        <translation>%1 por vez; Ctrl+G vai a qualquer linha</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>%1 by month</source>
        <translation>%1 por mês</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>Não é possível usar %1: %2.</translation>
    </message>
    <message>
        <source>%1 changed on disk, and is read again</source>
        <translation>%1 mudou no disco e será lido de novo</translation>
    </message>
    <message>
        <source>%1 could not be found.</source>
        <translation>%1 não foi encontrado.</translation>
    </message>
    <message>
        <source>%1 could not be installed: %2</source>
        <translation>Não foi possível instalar %1: %2</translation>
    </message>
    <message>
        <source>%1 could not be reached: %2.</source>
        <translation>Não foi possível acessar %1: %2.</translation>
    </message>
    <message>
        <source>%1 did not let %2 in.</source>
        <translation>%1 negou o acesso a %2.</translation>
    </message>
    <message>
        <source>%1 does not answer like Trino.</source>
        <translation>%1 não responde como o Trino.</translation>
    </message>
    <message>
        <source>%1 for a million tokens in, and %2 out.</source>
        <translation>%1 por milhão de tokens de entrada e %2 de saída.</translation>
    </message>
    <message>
        <source>%1 had not finished its reply after %2.</source>
        <translation>%1 não havia terminado a resposta após %2.</translation>
    </message>
    <message>
        <source>%1 has changed or gone since it was read.</source>
        <translation>%1 mudou ou foi removido depois de ser lido.</translation>
    </message>
    <message>
        <source>%1 has no answer. %2</source>
        <translation>%1 ficou sem resposta. %2</translation>
    </message>
    <message>
        <source>%1 has no replacement, so it comes from its old source.</source>
        <translation>%1 não tem substituta, por isso vem da fonte antiga.</translation>
    </message>
    <message>
        <source>%1 has the most %2, with %3, ahead of %4 with %5.</source>
        <translation>%1 lidera em %2, com %3, à frente de %4, com %5.</translation>
    </message>
    <message>
        <source>%1 holds no certificate.</source>
        <translation>%1 não contém nenhum certificado.</translation>
    </message>
    <message>
        <source>%1 in the archive was not opened. %2</source>
        <translation>%1 no arquivo compactado não foi aberto. %2</translation>
    </message>
    <message>
        <source>%1 is a source, and Rowan never changes those.</source>
        <translation>%1 é uma fonte, e o Rowan nunca as altera.</translation>
    </message>
    <message>
        <source>%1 is among Rowan&apos;s own files.</source>
        <translation>%1 fica entre os arquivos do próprio Rowan.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is busy. Trying again in %n second(s)</source>
        <translation>
            <numerusform>%1 está ocupado. Nova tentativa em %n segundo</numerusform>
            <numerusform>%1 está ocupado. Nova tentativa em %n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is damaged: %2</source>
        <translation>%1 está danificado: %2</translation>
    </message>
    <message>
        <source>%1 is free.</source>
        <translation>Há %1 livres.</translation>
    </message>
    <message>
        <source>%1 is highest, at %2.</source>
        <translation>%1 tem o maior valor: %2.</translation>
    </message>
    <message>
        <source>%1 is neither a file nor a model to download.</source>
        <translation>%1 não é um arquivo nem um modelo para baixar.</translation>
    </message>
    <message>
        <source>%1 is not a GGUF model file.</source>
        <translation>%1 não é um arquivo de modelo GGUF.</translation>
    </message>
    <message>
        <source>%1 is now a fallback. With --provider local it is never asked.</source>
        <translation>%1 agora é um modelo reserva. Com --provider local, ele nunca é consultado.</translation>
    </message>
    <message>
        <source>%1 is on a server, where only SQL can read it.</source>
        <translation>%1 está em um servidor, onde só o SQL pode lê-la.</translation>
    </message>
    <message>
        <source>%1 is ready, and works offline.</source>
        <translation>%1 está pronto e funciona off-line.</translation>
    </message>
    <message>
        <source>%1 is ready, and works offline. “rowan doctor --quiz” tests it.</source>
        <translation>%1 está pronto e funciona off-line. “rowan doctor --quiz” o testa.</translation>
    </message>
    <message>
        <source>%1 is sound.</source>
        <translation>%1 está íntegro.</translation>
    </message>
    <message>
        <source>%1 is the sum of the other rows in “%2”, but nothing else marks it as a total, so it stays a row.</source>
        <translation>%1 é a soma das outras linhas em “%2”, mas nada mais indica que seja um total, então continua como linha.</translation>
    </message>
    <message>
        <source>%1 matches none of the chat&apos;s tables, and is not used.</source>
        <translation>%1 não corresponde a nenhuma tabela da conversa e não é usada.</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>mais %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1 of %2 checks passed</source>
        <translation>%1 de %2 verificações aprovadas</translation>
    </message>
    <message>
        <source>%1 of %2 questions answered.</source>
        <translation>%1 de %2 perguntas respondidas.</translation>
    </message>
    <message>
        <source>%1 of %2 right, in %3 (%4).</source>
        <translation>%1 de %2 corretas, em %3 (%4).</translation>
    </message>
    <message>
        <source>%1 plus unknown</source>
        <translation>%1 mais valor desconhecido</translation>
    </message>
    <message>
        <source>%1 rows × %2 columns read</source>
        <translation>%1 linhas × %2 colunas lidas</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 sent nothing for %2.</source>
        <translation>%1 não enviou nada por %2.</translation>
    </message>
    <message>
        <source>%1 stands for %2.</source>
        <translation>%1 substitui %2.</translation>
    </message>
    <message>
        <source>%1 stays a row, since it does not add up: it says %2 for “%3”, and the other rows come to %4.</source>
        <translation>%1 continua como linha, pois a soma não confere: diz %2 para “%3”, e as outras linhas somam %4.</translation>
    </message>
    <message>
        <source>%1 to under %2</source>
        <translation>de %1 a menos de %2</translation>
    </message>
    <message>
        <source>%1 wants a password or token, which Rowan sends only over TLS.</source>
        <translation>%1 exige senha ou token, que o Rowan só envia por TLS.</translation>
    </message>
    <message>
        <source>%1 — Rowan</source>
        <translation>%1 — Rowan</translation>
    </message>
    <message>
        <source>%1, a whole number</source>
        <translation>%1, um número inteiro</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, chave %2</translation>
    </message>
    <message>
        <source>%1, with a fraction</source>
        <translation>%1, com casas decimais</translation>
    </message>
    <message>
        <source>%1. Edit it and run it again, with no model.</source>
        <translation>%1. Edite e execute de novo, sem modelo.</translation>
    </message>
    <message>
        <source>%1: %2 rows × %3 columns</source>
        <translation>%1: %2 linhas × %3 colunas</translation>
    </message>
    <message>
        <source>%1B</source>
        <translation>%1 bi</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1 mi</translation>
    </message>
    <message>
        <source>%1T</source>
        <extracomment>Short forms of a trillion, a billion, a million and a thousand, for chart labels.</extracomment>
        <translation>%1 tri</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1 mil</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln resposta</numerusform>
            <numerusform>%Ln respostas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln blank cell(s)</source>
        <translation>
            <numerusform>%Ln célula vazia</numerusform>
            <numerusform>%Ln células vazias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) changed</source>
        <translation>
            <numerusform>%Ln célula alterada</numerusform>
            <numerusform>%Ln células alteradas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) hold an error such as #DIV/0!, and no value</source>
        <translation>
            <numerusform>%Ln célula contém um erro como #DIV/0!, e nenhum valor</numerusform>
            <numerusform>%Ln células contêm um erro como #DIV/0!, e nenhum valor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s) not valid in %1 became “�”.</source>
        <translation>
            <numerusform>%Ln caractere inválido em %1 virou “�”.</numerusform>
            <numerusform>%Ln caracteres inválidos em %1 viraram “�”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln coluna</numerusform>
            <numerusform>%Ln colunas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln formula(s) have no saved result and are blank; save the workbook from a spreadsheet program to fill them</source>
        <translation>
            <numerusform>%Ln fórmula não tem resultado salvo e está em branco; salve a pasta de trabalho em um programa de planilhas para preenchê-la</numerusform>
            <numerusform>%Ln fórmulas não têm resultado salvo e estão em branco; salve a pasta de trabalho em um programa de planilhas para preenchê-las</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hidden column(s)</source>
        <translation>
            <numerusform>%Ln coluna oculta</numerusform>
            <numerusform>%Ln colunas ocultas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missing-value marker(s)</source>
        <translation>
            <numerusform>%Ln marcador de valor ausente</numerusform>
            <numerusform>%Ln marcadores de valor ausente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more total(s) do not add up.</source>
        <translation>
            <numerusform>Mais %Ln total não confere.</numerusform>
            <numerusform>Mais %Ln totais não conferem.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln linha</numerusform>
            <numerusform>%Ln linhas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are hidden in the workbook. They are included here.</source>
        <translation>
            <numerusform>%Ln linha está oculta na pasta de trabalho. Ela está incluída aqui.</numerusform>
            <numerusform>%Ln linhas estão ocultas na pasta de trabalho. Elas estão incluídas aqui.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) removed</source>
        <translation>
            <numerusform>%Ln linha removida</numerusform>
            <numerusform>%Ln linhas removidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) set aside</source>
        <translation>
            <numerusform>%Ln linha separada</numerusform>
            <numerusform>%Ln linhas separadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) set aside (%1): line(s) %2</source>
        <translation>
            <numerusform>%Ln linha separada (%1): linha %2</numerusform>
            <numerusform>%Ln linhas separadas (%1): linhas %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s)</source>
        <translation>
            <numerusform>%Ln token</numerusform>
            <numerusform>%Ln tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable cell(s)</source>
        <translation>
            <numerusform>%Ln célula ilegível</numerusform>
            <numerusform>%Ln células ilegíveis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable cell(s) left blank, such as “%1” on line %2</source>
        <translation>
            <numerusform>%Ln célula ilegível deixada em branco, como “%1” na linha %2</numerusform>
            <numerusform>%Ln células ilegíveis deixadas em branco, como “%1” na linha %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s)</source>
        <translation>
            <numerusform>%Ln valor</numerusform>
            <numerusform>%Ln valores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) passed</source>
        <translation>
            <numerusform>%n verificação aprovada</numerusform>
            <numerusform>%n verificações aprovadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fallback(s)</source>
        <translation>
            <numerusform>%n reserva</numerusform>
            <numerusform>%n reservas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) have the same columns: %1.</source>
        <translation>
            <numerusform>%n tabela tem as mesmas colunas: %1.</numerusform>
            <numerusform>%n tabelas têm as mesmas colunas: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;About Rowan</source>
        <translation>&amp;Sobre o Rowan</translation>
    </message>
    <message>
        <source>&amp;Chat</source>
        <translation>&amp;Conversa</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>&amp;Limpar esta lista</translation>
    </message>
    <message>
        <source>&amp;Close Table</source>
        <translation>&amp;Fechar tabela</translation>
    </message>
    <message>
        <source>&amp;Connect…</source>
        <translation>&amp;Conectar…</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Escuro</translation>
    </message>
    <message>
        <source>&amp;Delete the Last Answer</source>
        <translation>Excluir a úl&amp;tima resposta</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Excluir…</translation>
    </message>
    <message>
        <source>&amp;Diagnostics…</source>
        <translation>&amp;Diagnóstico…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Find in Table</source>
        <translation>&amp;Localizar na tabela</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Te&amp;la cheia</translation>
    </message>
    <message>
        <source>&amp;Go to Row…</source>
        <translation>&amp;Ir para a linha…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;juda</translation>
    </message>
    <message>
        <source>&amp;How This Table Was Read…</source>
        <translation>&amp;Como esta tabela foi lida…</translation>
    </message>
    <message>
        <source>&amp;Include Code in Exports</source>
        <translation>&amp;Incluir código nas exportações</translation>
    </message>
    <message>
        <source>&amp;Install Python</source>
        <translation>&amp;Instalar o Python</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Atalhos de teclado</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modelo</translation>
    </message>
    <message>
        <source>&amp;New Chat</source>
        <translation>&amp;Nova conversa</translation>
    </message>
    <message>
        <source>&amp;Next Table</source>
        <translation>&amp;Próxima tabela</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Paste as a Table</source>
        <translation>&amp;Colar como tabela</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sa&amp;ir</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renomear</translation>
    </message>
    <message>
        <source>&amp;Run on Another File…</source>
        <translation>Executar em &amp;outro arquivo…</translation>
    </message>
    <message>
        <source>&amp;Save Rows As…</source>
        <translation>&amp;Salvar linhas como…</translation>
    </message>
    <message>
        <source>&amp;Search the Chats</source>
        <translation>&amp;Pesquisar nas conversas</translation>
    </message>
    <message>
        <source>&amp;Sort or Filter Column…</source>
        <translation>&amp;Ordenar ou filtrar coluna…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>Pa&amp;rar</translation>
    </message>
    <message>
        <source>&amp;Test This Model…</source>
        <translation>&amp;Testar este modelo…</translation>
    </message>
    <message>
        <source>&amp;Undo Delete</source>
        <translation>&amp;Desfazer exclusão</translation>
    </message>
    <message>
        <source>&amp;Usage and Spending…</source>
        <translation>&amp;Uso e gastos…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>(vazio)</translation>
    </message>
    <message>
        <source>(undefined)</source>
        <translation>(indefinido)</translation>
    </message>
    <message>
        <source>--%1 takes a file that ends in one of: %2.</source>
        <translation>--%1 aceita um arquivo terminado em: %2.</translation>
    </message>
    <message>
        <source>--%1 takes a number above 0, up to %2.</source>
        <translation>--%1 aceita um número maior que 0, até %2.</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 aceita um destes valores: %2.</translation>
    </message>
    <message>
        <source>--questions does not go with -q, --chart or --table.</source>
        <translation>--questions não pode ser usado com -q, --chart ou --table.</translation>
    </message>
    <message>
        <source>--rename names the column “%1”, which the new files do not have.</source>
        <translation>--rename cita a coluna “%1”, que não existe nos novos arquivos.</translation>
    </message>
    <message>
        <source>--rename takes OLD=NEW.</source>
        <translation>--rename aceita ANTIGO=NOVO.</translation>
    </message>
    <message>
        <source>--stream goes only with --questions.</source>
        <translation>--stream só funciona com --questions.</translation>
    </message>
    <message>
        <source>0 means no cap. A model whose price is unknown is not counted; add prices in %1.</source>
        <translation>0 significa sem limite. Modelos de preço desconhecido não são contados; adicione preços em %1.</translation>
    </message>
    <message>
        <source>A cell that says NULL counts as missing.</source>
        <translation>Uma célula que diz NULL conta como ausente.</translation>
    </message>
    <message>
        <source>A check sent it back</source>
        <translation>Uma verificação devolveu a etapa</translation>
    </message>
    <message numerus="yes">
        <source>A conversion blanked %Ln cell(s) that held something, such as “%1”.</source>
        <translation>
            <numerusform>Uma conversão esvaziou %Ln célula com conteúdo, como “%1”.</numerusform>
            <numerusform>Uma conversão esvaziou %Ln células com conteúdo, como “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A list of %n question(s) is ready.</source>
        <translation>
            <numerusform>Uma lista com %n pergunta está pronta.</numerusform>
            <numerusform>Uma lista com %n perguntas está pronta.</numerusform>
        </translation>
    </message>
    <message>
        <source>A model writes the code; your computer runs it. When one fails with every key, the next is tried.</source>
        <translation>Um modelo escreve o código; seu computador o executa. Se um falhar com todas as chaves, tenta-se o próximo.</translation>
    </message>
    <message>
        <source>A password or token does not belong in an address.</source>
        <translation>Senhas e tokens não devem ficar no endereço.</translation>
    </message>
    <message>
        <source>A query can read only the open tables, by name, so this is not allowed:</source>
        <translation>Uma consulta só pode ler as tabelas abertas, pelo nome, por isso isto não é permitido:</translation>
    </message>
    <message>
        <source>A query can read only the open tables, by name.</source>
        <translation>Uma consulta só pode ler as tabelas abertas, pelo nome.</translation>
    </message>
    <message>
        <source>A query can read only the open tables, by name. For a field of a row, write (table.column).field.</source>
        <translation>Uma consulta só pode ler as tabelas abertas, pelo nome. Para um campo de uma estrutura, escreva (tabela.coluna).campo.</translation>
    </message>
    <message>
        <source>A question is still being answered.</source>
        <translation>Uma pergunta ainda está sendo respondida.</translation>
    </message>
    <message>
        <source>A sample: %1</source>
        <translation>Amostra: %1</translation>
    </message>
    <message>
        <source>A sample: %1 of about %2</source>
        <translation>Amostra: %1 de cerca de %2</translation>
    </message>
    <message>
        <source>A sheet holds at most %1 columns.</source>
        <translation>Uma planilha comporta no máximo %1 colunas.</translation>
    </message>
    <message>
        <source>Add a fallback</source>
        <translation>Adicionar reserva</translation>
    </message>
    <message>
        <source>Add credit, or connect another model.</source>
        <translation>Adicione créditos ou conecte outro modelo.</translation>
    </message>
    <message>
        <source>Add its price to %1.</source>
        <translation>Adicione o preço em %1.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Endereço</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Todo o período</translation>
    </message>
    <message>
        <source>Also labels such as regions, rough ranges and rounded totals, each about five rows or more. Names, addresses and free text are held back as far as Rowan can tell them: check the preview.</source>
        <translation>Também rótulos como regiões, faixas aproximadas e totais arredondados, cada um sobre cinco linhas ou mais. Nomes, endereços e texto livre são retidos até onde o Rowan os reconhece: confira a prévia.</translation>
    </message>
    <message>
        <source>Also real cells, whatever they hold: three rows of each table, and up to 20 rows of any result.</source>
        <translation>Também células reais, seja qual for o conteúdo: três linhas de cada tabela e até 20 linhas de qualquer resultado.</translation>
    </message>
    <message>
        <source>Another OpenAI-compatible service</source>
        <translation>Outro serviço compatível com OpenAI</translation>
    </message>
    <message>
        <source>Another Rowan is downloading %1.</source>
        <translation>Outro Rowan está baixando %1.</translation>
    </message>
    <message>
        <source>Another call would pass the spending cap of %1 for a question.</source>
        <translation>Outra chamada ultrapassaria o limite de gastos de %1 por pergunta.</translation>
    </message>
    <message>
        <source>Another call would pass the spending cap of %1 for this month.</source>
        <translation>Outra chamada ultrapassaria o limite de gastos de %1 deste mês.</translation>
    </message>
    <message>
        <source>Another table starts on line %1, and was opened as a table of its own.</source>
        <translation>Outra tabela começa na linha %1 e foi aberta à parte.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>Answer copied</source>
        <translation>Resposta copiada</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>As in the table</source>
        <translation>Como na tabela</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Igual ao sistema</translation>
    </message>
    <message>
        <source>Ask Again</source>
        <translation>Perguntar de novo</translation>
    </message>
    <message>
        <source>Ask a &amp;List of Questions…</source>
        <translation>Fazer uma &amp;lista de perguntas…</translation>
    </message>
    <message>
        <source>Ask a list of questions</source>
        <translation>Fazer uma lista de perguntas</translation>
    </message>
    <message>
        <source>Ask a question…</source>
        <translation>Faça uma pergunta…</translation>
    </message>
    <message>
        <source>Ask about %1…</source>
        <translation>Pergunte sobre %1…</translation>
    </message>
    <message numerus="yes">
        <source>Ask about only the %Ln filtered row(s)</source>
        <translation>
            <numerusform>Perguntar só sobre %Ln linha filtrada</numerusform>
            <numerusform>Perguntar só sobre %Ln linhas filtradas</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask about only the filtered rows</source>
        <translation>Perguntar só sobre as linhas filtradas</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>Perguntar de novo</translation>
    </message>
    <message>
        <source>Ask for less, or raise --timeout.</source>
        <translation>Peça menos dados ou aumente --timeout.</translation>
    </message>
    <message>
        <source>Ask for the rows that you want, and save that answer&apos;s table.</source>
        <translation>Peça as linhas que deseja e salve a tabela dessa resposta.</translation>
    </message>
    <message>
        <source>Ask in another language, or choose another model.</source>
        <translation>Pergunte em outro idioma ou escolha outro modelo.</translation>
    </message>
    <message>
        <source>Ask in your own words, or type SQL. These are ready to run, with no model:</source>
        <translation>Pergunte com suas palavras ou digite SQL. Estas já estão prontas, sem modelo:</translation>
    </message>
    <message>
        <source>Ask its owner for access.</source>
        <translation>Peça acesso ao proprietário.</translation>
    </message>
    <message>
        <source>Ask the question again first.</source>
        <translation>Faça a pergunta de novo primeiro.</translation>
    </message>
    <message>
        <source>Ask the server first, and choose Keep as a Table on that answer.</source>
        <translation>Consulte primeiro o servidor e escolha “Manter como tabela” nessa resposta.</translation>
    </message>
    <message>
        <source>Ask them</source>
        <translation>Fazer as perguntas</translation>
    </message>
    <message>
        <source>Asked again</source>
        <translation>Perguntado de novo</translation>
    </message>
    <message>
        <source>Asked again, because the whole file changed what a column holds</source>
        <translation>Perguntado de novo, pois o arquivo inteiro mudou o tipo de uma coluna</translation>
    </message>
    <message numerus="yes">
        <source>Asking %n question(s)…</source>
        <translation>
            <numerusform>Fazendo %n pergunta…</numerusform>
            <numerusform>Fazendo %n perguntas…</numerusform>
        </translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Consultando o servidor…</translation>
    </message>
    <message>
        <source>Asking the service…</source>
        <translation>Consultando o serviço…</translation>
    </message>
    <message>
        <source>Assumed: %1</source>
        <translation>Premissa: %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Back to File Order</source>
        <translation>Voltar à ordem do arquivo</translation>
    </message>
    <message>
        <source>Back to columns</source>
        <translation>Voltar para colunas</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Barras</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>Antes: %1</translation>
    </message>
    <message>
        <source>Being verified. %1…</source>
        <translation>Em verificação. %1…</translation>
    </message>
    <message>
        <source>Box plot</source>
        <translation>Boxplot</translation>
    </message>
    <message>
        <source>By label</source>
        <translation>Por rótulo</translation>
    </message>
    <message>
        <source>C&amp;lear the Cache</source>
        <translation>&amp;Limpar o cache</translation>
    </message>
    <message>
        <source>CSV, Excel, JSON, Parquet or SQLite, or cells pasted from a spreadsheet.
Every figure is computed on this computer.</source>
        <translation>CSV, Excel, JSON, Parquet ou SQLite, ou células coladas de uma planilha.
Todos os números são calculados neste computador.</translation>
    </message>
    <message>
        <source>Cache cleared, but for %1 that open tables use</source>
        <translation>Cache limpo, exceto %1 em uso pelas tabelas abertas</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Chamadas</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Catalogs, schemas and tables</source>
        <translation>Catálogos, esquemas e tabelas</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoria</translation>
    </message>
    <message>
        <source>Cells copied</source>
        <translation>Células copiadas</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Alterações</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Chart changed</source>
        <translation>Gráfico alterado</translation>
    </message>
    <message>
        <source>Chart copied</source>
        <translation>Gráfico copiado</translation>
    </message>
    <message>
        <source>Chats</source>
        <translation>Conversas</translation>
    </message>
    <message>
        <source>Check HTTPS_PROXY, HTTP_PROXY and ALL_PROXY. An address there starts with http:// or socks5://.</source>
        <translation>Verifique HTTPS_PROXY, HTTP_PROXY e ALL_PROXY. O endereço ali começa com http:// ou socks5://.</translation>
    </message>
    <message>
        <source>Check that the file is a table.</source>
        <translation>Verifique se o arquivo é uma tabela.</translation>
    </message>
    <message>
        <source>Check that values holding the separator are in quotes.</source>
        <translation>Verifique se os valores que contêm o separador estão entre aspas.</translation>
    </message>
    <message>
        <source>Check the address and the model&apos;s name.</source>
        <translation>Verifique o endereço e o nome do modelo.</translation>
    </message>
    <message>
        <source>Check the address and your connection.</source>
        <translation>Verifique o endereço e sua conexão.</translation>
    </message>
    <message>
        <source>Check the address, your connection and any proxy.</source>
        <translation>Verifique o endereço, sua conexão e o proxy, se houver.</translation>
    </message>
    <message>
        <source>Check the address.</source>
        <translation>Verifique o endereço.</translation>
    </message>
    <message>
        <source>Check the address; it usually ends in /v1.</source>
        <translation>Verifique o endereço; em geral ele termina em /v1.</translation>
    </message>
    <message>
        <source>Check the connection and any proxy.</source>
        <translation>Verifique a conexão e o proxy, se houver.</translation>
    </message>
    <message>
        <source>Check the folder and its free space.</source>
        <translation>Verifique a pasta e o espaço livre.</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions.</source>
        <translation>Verifique as permissões da pasta.</translation>
    </message>
    <message>
        <source>Check the free disk space.</source>
        <translation>Verifique o espaço livre em disco.</translation>
    </message>
    <message>
        <source>Check the internet connection and try again.</source>
        <translation>Verifique a conexão com a internet e tente de novo.</translation>
    </message>
    <message>
        <source>Check the key in Model &gt; Connect, or in its variable.</source>
        <translation>Verifique a chave em Modelo &gt; Conectar ou na variável dela.</translation>
    </message>
    <message>
        <source>Check the name and the folder.</source>
        <translation>Verifique o nome e a pasta.</translation>
    </message>
    <message>
        <source>Checking the result</source>
        <translation>Verificando o resultado</translation>
    </message>
    <message>
        <source>Choose Model &gt; Connect, run “rowan setup” for one on this computer, or set a key such as OPENAI_API_KEY.</source>
        <translation>Escolha Modelo &gt; Conectar, execute “rowan setup” para ter um neste computador ou defina uma chave como OPENAI_API_KEY.</translation>
    </message>
    <message>
        <source>Choose Model &gt; Install Python in the window.</source>
        <translation>Escolha Modelo &gt; Instalar o Python na janela.</translation>
    </message>
    <message>
        <source>Choose Model &gt; SQL Only, and report this.</source>
        <translation>Escolha Modelo &gt; Somente SQL e relate o problema.</translation>
    </message>
    <message>
        <source>Choose a file of the same kind.</source>
        <translation>Escolha um arquivo do mesmo tipo.</translation>
    </message>
    <message>
        <source>Choose a file that ends in .gguf.</source>
        <translation>Escolha um arquivo terminado em .gguf.</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Escolher um modelo</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>Escolha outra pasta.</translation>
    </message>
    <message>
        <source>Choose another in Model &gt; Connect.</source>
        <translation>Escolha outro em Modelo &gt; Conectar.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Escolha outro nome.</translation>
    </message>
    <message>
        <source>Choose “Use it in questions” above the table, or add --hidden-sheets.</source>
        <translation>Escolha “Usar nas perguntas” acima da tabela ou acrescente --hidden-sheets.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>Fechar %1</translation>
    </message>
    <message>
        <source>Close it there first.</source>
        <translation>Feche-a lá primeiro.</translation>
    </message>
    <message>
        <source>Close some tables, or use a model with a longer context.</source>
        <translation>Feche algumas tabelas ou use um modelo com contexto maior.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>Colours as the &amp;System</source>
        <translation>Cores do &amp;sistema</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Coluna</translation>
    </message>
    <message>
        <source>Column &amp;Profile</source>
        <translation>Per&amp;fil da coluna</translation>
    </message>
    <message>
        <source>Column “%1” differs between the tables: %2 in %3, and %4 in %5.</source>
        <translation>A coluna “%1” difere entre as tabelas: %2 em %3 e %4 em %5.</translation>
    </message>
    <message>
        <source>Column “%1” has a text longer than the %2 characters that a cell holds.</source>
        <translation>A coluna “%1” tem um texto maior que os %2 caracteres que cabem em uma célula.</translation>
    </message>
    <message>
        <source>Column “%1” has many new values.</source>
        <translation>A coluna “%1” tem muitos valores novos.</translation>
    </message>
    <message>
        <source>Column “%1” has new values: %2.</source>
        <translation>A coluna “%1” tem valores novos: %2.</translation>
    </message>
    <message>
        <source>Column “%1” held %2, and now holds %3.</source>
        <translation>A coluna “%1” continha %2 e agora contém %3.</translation>
    </message>
    <message>
        <source>Column “%1” is kept as text: %2.</source>
        <translation>A coluna “%1” foi mantida como texto: %2.</translation>
    </message>
    <message>
        <source>Column “%1” is missing, and may have been renamed “%2”.</source>
        <translation>A coluna “%1” está ausente e pode ter sido renomeada para “%2”.</translation>
    </message>
    <message>
        <source>Column “%1” is missing.</source>
        <translation>A coluna “%1” está ausente.</translation>
    </message>
    <message>
        <source>Column “%1” is new.</source>
        <translation>A coluna “%1” é nova.</translation>
    </message>
    <message>
        <source>Column “%1” is now called “%2”, and is used in its place.</source>
        <translation>A coluna “%1” agora se chama “%2” e é usada no lugar dela.</translation>
    </message>
    <message>
        <source>Column “%1”: %2.</source>
        <translation>Coluna “%1”: %2.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Columns and notes</source>
        <translation>Colunas e notas</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Complete a column&apos;s name</source>
        <translation>Completar o nome de uma coluna</translation>
    </message>
    <message>
        <source>Compute it again</source>
        <translation>Calcular de novo</translation>
    </message>
    <message>
        <source>Computed again</source>
        <translation>Calculado de novo</translation>
    </message>
    <message>
        <source>Computed by Rowan from %1, on %2.</source>
        <translation>Calculado pelo Rowan a partir de %1, em %2.</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condição</translation>
    </message>
    <message>
        <source>Confined code could neither read your settings nor open a socket.</source>
        <translation>O código isolado não conseguiu ler suas configurações nem abrir um socket.</translation>
    </message>
    <message>
        <source>Confined code could still use: %1.</source>
        <translation>O código isolado ainda conseguiu usar: %1.</translation>
    </message>
    <message>
        <source>Confinement</source>
        <translation>Isolamento</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Connect &amp;to %1…</source>
        <translation>Conec&amp;tar ao %1…</translation>
    </message>
    <message>
        <source>Connect a model…</source>
        <translation>Conectar um modelo…</translation>
    </message>
    <message>
        <source>Connect a stronger model.</source>
        <translation>Conecte um modelo mais capaz.</translation>
    </message>
    <message>
        <source>Connect to %1</source>
        <translation>Conectar ao %1</translation>
    </message>
    <message>
        <source>Connect to its HTTPS port.</source>
        <translation>Conecte-se à porta HTTPS dele.</translation>
    </message>
    <message numerus="yes">
        <source>Converting “%1” blanks %Ln cell(s) that held something, such as “%2”.</source>
        <translation>
            <numerusform>Converter “%1” esvazia %Ln célula com conteúdo, como “%2”.</numerusform>
            <numerusform>Converter “%1” esvazia %Ln células com conteúdo, como “%2”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy Chart</source>
        <translation>Copiar gráfico</translation>
    </message>
    <message>
        <source>Copy Figure</source>
        <translation>Copiar figura</translation>
    </message>
    <message>
        <source>Copy at least two rows of cells, a file or a web address.</source>
        <translation>Copie pelo menos duas linhas de células, um arquivo ou um endereço da web.</translation>
    </message>
    <message>
        <source>Copy or download it again.</source>
        <translation>Copie ou baixe o arquivo de novo.</translation>
    </message>
    <message>
        <source>Copy or save the chart</source>
        <translation>Copiar ou salvar o gráfico</translation>
    </message>
    <message>
        <source>Copy the Last &amp;Answer</source>
        <translation>Copiar a última &amp;resposta</translation>
    </message>
    <message>
        <source>Copy the answer</source>
        <translation>Copiar a resposta</translation>
    </message>
    <message>
        <source>Copy the chart</source>
        <translation>Copiar o gráfico</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation>Copiar o relatório</translation>
    </message>
    <message>
        <source>Copy with Headers</source>
        <translation>Copiar com cabeçalhos</translation>
    </message>
    <message>
        <source>Correct or delete that file.</source>
        <translation>Corrija ou exclua esse arquivo.</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Corrigida</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Custo</translation>
    </message>
    <message>
        <source>Could not delete %1.</source>
        <translation>Não foi possível excluir %1.</translation>
    </message>
    <message>
        <source>Could not open %1. %2</source>
        <translation>Não foi possível abrir %1. %2</translation>
    </message>
    <message>
        <source>Could not open %1: %2.</source>
        <translation>Não foi possível abrir %1: %2.</translation>
    </message>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>Não foi possível gravar %1: %2.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Contagem</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Banco de dados</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Data e hora</translation>
    </message>
    <message>
        <source>Date, day first</source>
        <translation>Data, dia primeiro</translation>
    </message>
    <message>
        <source>Date, month first</source>
        <translation>Data, mês primeiro</translation>
    </message>
    <message>
        <source>Date, year first</source>
        <translation>Data, ano primeiro</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Delete “%1” and its results for good?</source>
        <translation>Excluir “%1” e seus resultados definitivamente?</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>Diagnóstico</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direção</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Dispensar</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>Distintos</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluído</translation>
    </message>
    <message>
        <source>Double-check</source>
        <translation>Conferir</translation>
    </message>
    <message>
        <source>Double-checked</source>
        <translation>Conferido</translation>
    </message>
    <message>
        <source>Download it yourself and open the file.</source>
        <translation>Baixe o arquivo você mesmo e abra-o.</translation>
    </message>
    <message>
        <source>Downloading %1: %2 of %3</source>
        <translation>Baixando %1: %2 de %3</translation>
    </message>
    <message>
        <source>Drop a file on the window, or choose File &gt; Open.</source>
        <translation>Solte um arquivo na janela ou escolha Arquivo &gt; Abrir.</translation>
    </message>
    <message>
        <source>Drop a table here</source>
        <translation>Solte uma tabela aqui</translation>
    </message>
    <message>
        <source>DuckDB %1 read and queried the sample.</source>
        <translation>O DuckDB %1 leu e consultou o exemplo.</translation>
    </message>
    <message>
        <source>Duration in seconds</source>
        <translation>Duração em segundos</translation>
    </message>
    <message>
        <source>Each answer is followed by the code that computes it. Here nothing confines that code, so read it before you run it.</source>
        <translation>Cada resposta é seguida do código que a calcula. Aqui nada isola esse código, então leia-o antes de executar.</translation>
    </message>
    <message>
        <source>Each chat is saved here as you go.</source>
        <translation>Cada conversa é salva aqui automaticamente.</translation>
    </message>
    <message>
        <source>Each filter value occurs in its column, in no other spelling.</source>
        <translation>Cada valor de filtro ocorre na sua coluna, sem outras grafias.</translation>
    </message>
    <message>
        <source>Each model is sent one word to repeat, and none of your data. The report holds no key.</source>
        <translation>Cada modelo recebe uma palavra para repetir e nenhum dado seu. O relatório não contém chaves.</translation>
    </message>
    <message>
        <source>Each period is now a row of its own.</source>
        <translation>Cada período agora é uma linha.</translation>
    </message>
    <message>
        <source>Edit the chart</source>
        <translation>Editar o gráfico</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Editada</translation>
    </message>
    <message>
        <source>Eight questions about Rowan&apos;s sample, each compared with its known answer.</source>
        <translation>Oito perguntas sobre o exemplo do Rowan, cada uma comparada à resposta conhecida.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificação</translation>
    </message>
    <message>
        <source>End the name with one of: %1.</source>
        <translation>Termine o nome com uma destas extensões: %1.</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Mecanismo</translation>
    </message>
    <message>
        <source>Enter a password or token in File &gt; Connect to Trino, or set TRINO_HOST with TRINO_PASSWORD or TRINO_TOKEN.</source>
        <translation>Informe uma senha ou token em Arquivo &gt; Conectar ao Trino, ou defina TRINO_HOST com TRINO_PASSWORD ou TRINO_TOKEN.</translation>
    </message>
    <message>
        <source>Enter it in File &gt; Connect to Trino, or set TRINO_HOST with TRINO_PASSWORD or TRINO_TOKEN.</source>
        <translation>Informe-o em Arquivo &gt; Conectar ao Trino, ou defina TRINO_HOST com TRINO_PASSWORD ou TRINO_TOKEN.</translation>
    </message>
    <message>
        <source>Enter one in Model &gt; Connect, or set the service&apos;s key variable.</source>
        <translation>Informe uma em Modelo &gt; Conectar ou defina a variável de chave do serviço.</translation>
    </message>
    <message>
        <source>Every call to a model counts, failed and stopped ones too.</source>
        <translation>Toda chamada a um modelo conta, inclusive as que falham ou são interrompidas.</translation>
    </message>
    <message>
        <source>Every figure in the text comes from the result, the question or the code.</source>
        <translation>Todo número do texto vem do resultado, da pergunta ou do código.</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 failed, 2 wrong call, 3 the model asked a question back.</source>
        <translation>Status de saída: 0 concluído, 1 falha, 2 chamada incorreta, 3 o modelo fez uma pergunta.</translation>
    </message>
    <message>
        <source>Explain for a Colleague</source>
        <translation>Explicar para um colega</translation>
    </message>
    <message>
        <source>Explain for a colleague: %1</source>
        <translation>Explicar para um colega: %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export as JSON…</source>
        <translation>Exportar como JSON…</translation>
    </message>
    <message>
        <source>Export it as CSV.</source>
        <translation>Exporte como CSV.</translation>
    </message>
    <message>
        <source>Export or download it again.</source>
        <translation>Exporte ou baixe o arquivo de novo.</translation>
    </message>
    <message>
        <source>Export or unpack it as CSV.</source>
        <translation>Exporte ou descompacte como CSV.</translation>
    </message>
    <message>
        <source>FILE is a path, an http(s) address, %1,
or - for standard input (the table “stdin”).
CHAT is an id from “rowan history”, the start of one, or “last”.</source>
        <translation>FILE é um caminho, um endereço http(s), %1
ou - para a entrada padrão (a tabela “stdin”).
CHAT é um id de “rowan history”, o início de um, ou “last”.</translation>
    </message>
    <message>
        <source>Fell back to %1</source>
        <translation>Recorreu a %1</translation>
    </message>
    <message>
        <source>Fetches tiles from OpenStreetMap, which then learns the area you are looking at.</source>
        <translation>Busca blocos do OpenStreetMap, que passa a saber qual área você está vendo.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Figure copied</source>
        <translation>Figura copiada</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Filter…</source>
        <translation>Filtrar…</translation>
    </message>
    <message>
        <source>Find in the table</source>
        <translation>Localizar na tabela</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Localizar…</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Tudo certo</translation>
    </message>
    <message>
        <source>Finish it in Model &gt; Connect, or with “rowan setup”.</source>
        <translation>Conclua em Modelo &gt; Conectar ou com “rowan setup”.</translation>
    </message>
    <message>
        <source>First answer</source>
        <translation>Primeira resposta</translation>
    </message>
    <message>
        <source>First place is a tie between %1 rows.</source>
        <translation>Há empate no primeiro lugar entre %1 linhas.</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>Primeiras linhas</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Solução: %1</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Pastas</translation>
    </message>
    <message>
        <source>For a calendar month</source>
        <translation>Por mês do calendário</translation>
    </message>
    <message>
        <source>For one question</source>
        <translation>Por pergunta</translation>
    </message>
    <message>
        <source>Fraction: 0.15 is 15%</source>
        <translation>Fração: 0,15 é 15%</translation>
    </message>
    <message>
        <source>Free some disk space, or set ROWAN_HOME to a folder you can write to.</source>
        <translation>Libere espaço em disco ou defina ROWAN_HOME como uma pasta em que você possa gravar.</translation>
    </message>
    <message>
        <source>Free some memory, or choose another model in Model &gt; Connect.</source>
        <translation>Libere memória ou escolha outro modelo em Modelo &gt; Conectar.</translation>
    </message>
    <message>
        <source>Free some space, or set ROWAN_HOME to a folder on another disk.</source>
        <translation>Libere espaço ou defina ROWAN_HOME como uma pasta em outro disco.</translation>
    </message>
    <message>
        <source>GGUF models</source>
        <translation>Modelos GGUF</translation>
    </message>
    <message>
        <source>Give a .gguf file, or one of: %1.</source>
        <translation>Informe um arquivo .gguf ou um destes: %1.</translation>
    </message>
    <message>
        <source>Give a query with -e.</source>
        <translation>Informe uma consulta com -e.</translation>
    </message>
    <message>
        <source>Give a question with -q.</source>
        <translation>Informe uma pergunta com -q.</translation>
    </message>
    <message>
        <source>Give more of the id.</source>
        <translation>Informe uma parte maior do id.</translation>
    </message>
    <message>
        <source>Give one query at a time.</source>
        <translation>Informe uma consulta por vez.</translation>
    </message>
    <message>
        <source>Give the WITH query another name than the table %1.</source>
        <translation>Dê à consulta WITH um nome diferente do da tabela %1.</translation>
    </message>
    <message>
        <source>Give the service&apos;s address with --base-url.</source>
        <translation>Informe o endereço do serviço com --base-url.</translation>
    </message>
    <message>
        <source>Go to row</source>
        <translation>Ir para a linha</translation>
    </message>
    <message>
        <source>Go to the &amp;Question Box</source>
        <translation>Ir para a per&amp;gunta</translation>
    </message>
    <message>
        <source>Go to the &amp;Table</source>
        <translation>Ir para a &amp;tabela</translation>
    </message>
    <message>
        <source>Going through the rest…</source>
        <translation>Percorrendo o restante…</translation>
    </message>
    <message>
        <source>Greatest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>HTTPS does not work, since OpenSSL could not be loaded.</source>
        <translation>O HTTPS não funciona, pois não foi possível carregar o OpenSSL.</translation>
    </message>
    <message>
        <source>Have It &amp;Review Each Result</source>
        <translation>Pedir que re&amp;vise cada resultado</translation>
    </message>
    <message>
        <source>Header rows</source>
        <translation>Linhas de cabeçalho</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>Hide Column</source>
        <translation>Ocultar coluna</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histograma</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Hours and minutes</source>
        <translation>Horas e minutos</translation>
    </message>
    <message>
        <source>How %1 was read</source>
        <translation>Como %1 foi lida</translation>
    </message>
    <message>
        <source>Identifier</source>
        <translation>Identificador</translation>
    </message>
    <message>
        <source>If so, add: --rename %1</source>
        <translation>Se for o caso, acrescente: --rename %1</translation>
    </message>
    <message>
        <source>If you trust it, unpack it first.</source>
        <translation>Se confiar no arquivo, descompacte-o primeiro.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importação</translation>
    </message>
    <message>
        <source>In %1, use one of: %2.</source>
        <translation>Em %1, use um destes: %2.</translation>
    </message>
    <message>
        <source>In its review the model said: %1</source>
        <translation>Na revisão, o modelo disse: %1</translation>
    </message>
    <message>
        <source>Install Python</source>
        <translation>Instalar o Python</translation>
    </message>
    <message>
        <source>Install Rowan again.</source>
        <translation>Instale o Rowan de novo.</translation>
    </message>
    <message>
        <source>Install one that runs here, or name that model if it may see your questions.</source>
        <translation>Instale um que rode aqui ou indique esse modelo, se ele puder ver suas perguntas.</translation>
    </message>
    <message>
        <source>Installing %1</source>
        <translation>Instalando %1</translation>
    </message>
    <message>
        <source>Installing %1: %2</source>
        <translation>Instalando %1: %2</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instruções</translation>
    </message>
    <message>
        <source>Is the first row a header? It reads like a record, so it is kept as private as one until you say.</source>
        <translation>A primeira linha é um cabeçalho? Ela parece um registro e fica tão privada quanto um até você decidir.</translation>
    </message>
    <message>
        <source>It answered in %1.</source>
        <translation>Respondeu em %1.</translation>
    </message>
    <message>
        <source>It cannot be saved as “%1”.</source>
        <translation>Não é possível salvar como “%1”.</translation>
    </message>
    <message>
        <source>It changed while it was being read.</source>
        <translation>O arquivo mudou enquanto era lido.</translation>
    </message>
    <message>
        <source>It could not be opened: %1.</source>
        <translation>Não foi possível abri-lo: %1.</translation>
    </message>
    <message>
        <source>It could not be read as a file of %1 (%2).</source>
        <translation>Não foi possível lê-lo como arquivo do %1 (%2).</translation>
    </message>
    <message>
        <source>It failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 columns.</source>
        <translation>Ultrapassa o limite de %1 colunas.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 rows.</source>
        <translation>Ultrapassa o limite de %1 linhas.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 tables.</source>
        <translation>Ultrapassa o limite de %1 tabelas.</translation>
    </message>
    <message>
        <source>It holds binary data, not a table.</source>
        <translation>Contém dados binários, não uma tabela.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>É uma pasta.</translation>
    </message>
    <message>
        <source>It is a pipe or a device, not a file.</source>
        <translation>É um pipe ou dispositivo, não um arquivo.</translation>
    </message>
    <message>
        <source>It is a record</source>
        <translation>É um registro</translation>
    </message>
    <message>
        <source>It is an archive within an archive.</source>
        <translation>É um arquivo compactado dentro de outro.</translation>
    </message>
    <message>
        <source>It is damaged or cut short.</source>
        <translation>O arquivo está danificado ou incompleto.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Está danificado.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>It is good enough for everyday questions.</source>
        <translation>É bom o bastante para perguntas do dia a dia.</translation>
    </message>
    <message>
        <source>It is installed.</source>
        <translation>Já está instalado.</translation>
    </message>
    <message>
        <source>It is laid out as a report, but is over %1. Only totals below their parts were set aside, and no labels were filled in.</source>
        <translation>Tem o layout de um relatório, mas passa de %1. Só os totais abaixo de suas partes foram separados, e nenhum rótulo foi preenchido.</translation>
    </message>
    <message>
        <source>It is larger than the download limit of %1.</source>
        <translation>Ultrapassa o limite de download de %1.</translation>
    </message>
    <message>
        <source>It is nested deeper than the limit of %1 levels.</source>
        <translation>O aninhamento ultrapassa o limite de %1 níveis.</translation>
    </message>
    <message>
        <source>It is not a workbook that can be read (%1).</source>
        <translation>Não é uma pasta de trabalho legível (%1).</translation>
    </message>
    <message>
        <source>It is not good enough.</source>
        <translation>Não é bom o bastante.</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1.</source>
        <translation>Não é um JSON válido: %1.</translation>
    </message>
    <message>
        <source>It is protected by a password.</source>
        <translation>O arquivo está protegido por senha.</translation>
    </message>
    <message>
        <source>It is the header</source>
        <translation>É o cabeçalho</translation>
    </message>
    <message>
        <source>It looks like %1.</source>
        <translation>O formato é assim: %1.</translation>
    </message>
    <message>
        <source>It manages simple questions only.</source>
        <translation>Só dá conta de perguntas simples.</translation>
    </message>
    <message>
        <source>It needs %1, and the disk that holds %2 has less free.</source>
        <translation>São necessários %1, e o disco que contém %2 tem menos espaço livre.</translation>
    </message>
    <message>
        <source>It repeats its cells past the limit.</source>
        <translation>Ele repete suas células além do limite.</translation>
    </message>
    <message>
        <source>It starts with https://.</source>
        <translation>Um endereço começa com https://.</translation>
    </message>
    <message>
        <source>It then works offline, and nothing leaves this computer.</source>
        <translation>Depois ele funciona off-line, e nada sai deste computador.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1.</source>
        <translation>Descompactado, ultrapassa o limite de %1.</translation>
    </message>
    <message>
        <source>It unpacks to over %1 times its size, which is past the limit.</source>
        <translation>Descompactado, fica mais de %1 vezes maior, o que ultrapassa o limite.</translation>
    </message>
    <message>
        <source>It was written by a newer Rowan.</source>
        <translation>Foi gravado por um Rowan mais recente.</translation>
    </message>
    <message>
        <source>Its format is %1, which Rowan does not read.</source>
        <translation>O formato é %1, que o Rowan não lê.</translation>
    </message>
    <message>
        <source>Its price is unknown, so the spending caps count it as a dear model.</source>
        <translation>O preço é desconhecido, por isso os limites de gasto o contam como um modelo caro.</translation>
    </message>
    <message>
        <source>K, M and B multiplied out</source>
        <translation>K, M e B convertidos</translation>
    </message>
    <message>
        <source>Keep as a Table</source>
        <translation>Manter como tabela</translation>
    </message>
    <message>
        <source>Keep short rows, filled with blanks</source>
        <translation>Manter linhas curtas, completadas com vazios</translation>
    </message>
    <message>
        <source>Keep totals and notes as rows</source>
        <translation>Manter totais e notas como linhas</translation>
    </message>
    <message>
        <source>Kept as the table %1</source>
        <translation>Mantido como a tabela %1</translation>
    </message>
    <message>
        <source>Kept in the system keyring. Empty keeps the present one.</source>
        <translation>Fica no chaveiro do sistema. Vazio mantém a atual.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atalhos de teclado</translation>
    </message>
    <message>
        <source>Keys are kept in the system keyring.</source>
        <translation>As chaves ficam no chaveiro do sistema.</translation>
    </message>
    <message>
        <source>Kind of secret</source>
        <translation>Tipo de credencial</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Large files need more. Free some space, or run “rowan cache --clear”.</source>
        <translation>Arquivos grandes precisam de mais. Libere espaço ou execute “rowan cache --clear”.</translation>
    </message>
    <message>
        <source>Largest first</source>
        <translation>Maiores primeiro</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Latitude</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Least-squares line, R² = %1.</source>
        <translation>Reta de mínimos quadrados, R² = %1.</translation>
    </message>
    <message numerus="yes">
        <source>Leaves out %Ln blank value(s).</source>
        <translation>
            <numerusform>Omite %Ln valor vazio.</numerusform>
            <numerusform>Omite %Ln valores vazios.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves out %Ln row(s) with a blank position.</source>
        <translation>
            <numerusform>Omite %Ln linha sem posição.</numerusform>
            <numerusform>Omite %Ln linhas sem posição.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves out negative values.</source>
        <translation>Omite valores negativos.</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>of a file</comment>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Line %1 is past the limit of %2 for a cell or %3 for a row.</source>
        <translation>A linha %1 ultrapassa o limite de %2 por célula ou %3 por linha.</translation>
    </message>
    <message>
        <source>List models</source>
        <translation>Listar modelos</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>Carregando %1</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Escala logarítmica</translation>
    </message>
    <message>
        <source>Log scale, which leaves out zero and negative values.</source>
        <translation>Escala logarítmica, que omite zero e valores negativos.</translation>
    </message>
    <message>
        <source>Log scale.</source>
        <translation>Escala logarítmica.</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Longitude</translation>
    </message>
    <message>
        <source>Looking at the data</source>
        <translation>Examinando os dados</translation>
    </message>
    <message>
        <source>Lower quartile</source>
        <translation>Quartil inferior</translation>
    </message>
    <message>
        <source>Lower whisker</source>
        <translation>Limite inferior</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <translation>MMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>Map of points</source>
        <translation>Mapa de pontos</translation>
    </message>
    <message>
        <source>Map of regions</source>
        <translation>Mapa de regiões</translation>
    </message>
    <message>
        <source>Map © OpenStreetMap contributors, openstreetmap.org/copyright</source>
        <translation>Mapa © colaboradores do OpenStreetMap, openstreetmap.org/copyright</translation>
    </message>
    <message>
        <source>Matching names. Tab takes one.</source>
        <translation>Nomes correspondentes. Tab aceita um.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>Measurement, which does not add up</source>
        <translation>Medida, que não se soma</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Minutes and seconds</source>
        <translation>Minutos e segundos</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Ausentes</translation>
    </message>
    <message>
        <source>Missing cells in each column are listed below. The highest count is %1.</source>
        <translation>As células ausentes de cada coluna estão abaixo. A maior contagem é %1.</translation>
    </message>
    <message>
        <source>Missing values by column</source>
        <translation>Valores ausentes por coluna</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Models, in the order they are tried</source>
        <translation>Modelos, na ordem em que são tentados</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Dinheiro</translation>
    </message>
    <message>
        <source>Money in millions</source>
        <translation>Dinheiro em milhões</translation>
    </message>
    <message>
        <source>Money in thousands</source>
        <translation>Dinheiro em milhares</translation>
    </message>
    <message>
        <source>Monthly %1 went from %2 in {month} to %3 in {month[-1]}.</source>
        <translation>O total mensal de %1 foi de %2 em {month} para %3 em {month[-1]}.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Most frequent</source>
        <translation>Mais frequentes</translation>
    </message>
    <message numerus="yes">
        <source>Most of its rows do not have the header&apos;s %n column(s).</source>
        <translation>
            <numerusform>A maioria das linhas não tem a %n coluna do cabeçalho.</numerusform>
            <numerusform>A maioria das linhas não tem as %n colunas do cabeçalho.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move into the answers</source>
        <translation>Ir para as respostas</translation>
    </message>
    <message>
        <source>Move that file away, or choose another name.</source>
        <translation>Mova esse arquivo ou escolha outro nome.</translation>
    </message>
    <message>
        <source>Name a PEM file.</source>
        <translation>Informe um arquivo PEM.</translation>
    </message>
    <message>
        <source>Name a chat, and at least one file.</source>
        <translation>Informe uma conversa e pelo menos um arquivo.</translation>
    </message>
    <message>
        <source>Name a chat, and the file to write.</source>
        <translation>Informe uma conversa e o arquivo a gravar.</translation>
    </message>
    <message>
        <source>Name at least one file.</source>
        <translation>Informe pelo menos um arquivo.</translation>
    </message>
    <message>
        <source>New chat</source>
        <translation>Nova conversa</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>Nova linha</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>Novo modelo</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sem resposta</translation>
    </message>
    <message>
        <source>No blank cells or set-aside rows were left out.</source>
        <translation>Nenhuma célula vazia ou linha separada ficou de fora.</translation>
    </message>
    <message>
        <source>No cap</source>
        <translation>Sem limite</translation>
    </message>
    <message>
        <source>No chat matches.</source>
        <translation>Nenhuma conversa corresponde.</translation>
    </message>
    <message>
        <source>No column of the result is plainly the one: %1.</source>
        <translation>Nenhuma coluna do resultado é claramente a desejada: %1.</translation>
    </message>
    <message>
        <source>No conversion blanks a cell that held something.</source>
        <translation>Nenhuma conversão esvazia uma célula com conteúdo.</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>Sem cabeçalho</translation>
    </message>
    <message>
        <source>No join repeats or drops the rows being measured.</source>
        <translation>Nenhuma junção repete ou descarta as linhas medidas.</translation>
    </message>
    <message>
        <source>No model could answer.</source>
        <translation>Nenhum modelo conseguiu responder.</translation>
    </message>
    <message>
        <source>No model is connected yet.</source>
        <translation>Nenhum modelo foi conectado ainda.</translation>
    </message>
    <message>
        <source>No model may see that much of the data.</source>
        <translation>Nenhum modelo pode ver tanto dos dados.</translation>
    </message>
    <message>
        <source>No row of subtotals is summed with its parts.</source>
        <translation>Nenhuma linha de subtotal é somada com suas partes.</translation>
    </message>
    <message>
        <source>No rows match.</source>
        <translation>Nenhuma linha corresponde.</translation>
    </message>
    <message>
        <source>No rows meet the query&apos;s conditions.</source>
        <translation>Nenhuma linha atende às condições da consulta.</translation>
    </message>
    <message>
        <source>No stand-in such as -999 is among the values.</source>
        <translation>Não há valores substitutos, como -999.</translation>
    </message>
    <message>
        <source>No table in that file has the columns that this chat uses.</source>
        <translation>Nenhuma tabela desse arquivo tem as colunas que esta conversa usa.</translation>
    </message>
    <message>
        <source>No table is open.</source>
        <translation>Nenhuma tabela está aberta.</translation>
    </message>
    <message>
        <source>Not computed: these are the model&apos;s own words.</source>
        <translation>Não calculado: estas são palavras do próprio modelo.</translation>
    </message>
    <message>
        <source>Not on the map: %1.</source>
        <translation>Fora do mapa: %1.</translation>
    </message>
    <message>
        <source>Notes for the model</source>
        <translation>Notas para o modelo</translation>
    </message>
    <message>
        <source>Nothing in “%1” matches “%2”.</source>
        <translation>Nada em “%1” corresponde a “%2”.</translation>
    </message>
    <message>
        <source>Nothing was computed for this reply.</source>
        <translation>Nada foi calculado para esta resposta.</translation>
    </message>
    <message>
        <source>Nothing was computed: %1</source>
        <translation>Nada foi calculado: %1</translation>
    </message>
    <message>
        <source>Nothing was set aside.</source>
        <translation>Nada foi separado.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Agora</translation>
    </message>
    <message>
        <source>Now: changed</source>
        <translation>Agora: mudou</translation>
    </message>
    <message>
        <source>Now: the same</source>
        <translation>Agora: igual</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Number as 1,234.5</source>
        <translation>Número como 1,234.5</translation>
    </message>
    <message>
        <source>Number as 1.234,5</source>
        <translation>Número como 1.234,5</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Neste computador</translation>
    </message>
    <message>
        <source>On this computer (installs %1)</source>
        <translation>Neste computador (instala %1)</translation>
    </message>
    <message>
        <source>Only a sample of this table is here.</source>
        <translation>Só uma amostra desta tabela está aqui.</translation>
    </message>
    <message>
        <source>Only one read-only SELECT query can run. Rowan never changes your data.</source>
        <translation>Só é possível executar uma consulta SELECT, somente leitura. O Rowan nunca altera seus dados.</translation>
    </message>
    <message>
        <source>Only the filtered rows</source>
        <translation>Só as linhas filtradas</translation>
    </message>
    <message>
        <source>Only the rows where %1</source>
        <translation>Só as linhas em que %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;recente</translation>
    </message>
    <message>
        <source>Open Large</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Open a CSV, workbook, JSON, Parquet or SQLite file.</source>
        <translation>Abra um arquivo CSV, JSON, Parquet ou SQLite, ou uma pasta de trabalho.</translation>
    </message>
    <message>
        <source>Open a file to preview what would be sent about it.</source>
        <translation>Abra um arquivo para ver o que seria enviado sobre ele.</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir um arquivo…</translation>
    </message>
    <message>
        <source>Open another file</source>
        <translation>Abrir outro arquivo</translation>
    </message>
    <message>
        <source>Open another file…</source>
        <translation>Abrir outro arquivo…</translation>
    </message>
    <message>
        <source>Open it again once it is fully written.</source>
        <translation>Abra-o de novo quando terminar de ser gravado.</translation>
    </message>
    <message>
        <source>Open large</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Open one of the files inside it.</source>
        <translation>Abra um dos arquivos dentro dela.</translation>
    </message>
    <message>
        <source>Open tables</source>
        <translation>Tabelas abertas</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple</source>
        <translation>Abrir o e&amp;xemplo</translation>
    </message>
    <message>
        <source>Open the table that it is about.</source>
        <translation>Abra a tabela a que ela se refere.</translation>
    </message>
    <message>
        <source>Open the tables</source>
        <translation>Abrir as tabelas</translation>
    </message>
    <message>
        <source>Open them side by side instead.</source>
        <translation>Em vez disso, abra-as lado a lado.</translation>
    </message>
    <message>
        <source>Open this address</source>
        <translation>Abrir este endereço</translation>
    </message>
    <message>
        <source>Or type a web address, with a question if you like</source>
        <translation>Ou digite um endereço da web, com uma pergunta se quiser</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordem</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Outros</translation>
    </message>
    <message>
        <source>Other users can look into %1.</source>
        <translation>Outros usuários podem ver o conteúdo de %1.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Saída</translation>
    </message>
    <message>
        <source>P&amp;revious Table</source>
        <translation>Tabela &amp;anterior</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>Parte %1</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Senha</translation>
    </message>
    <message>
        <source>Password or token</source>
        <translation>Senha ou token</translation>
    </message>
    <message>
        <source>Percent: 15 is 15%</source>
        <translation>Porcentagem: 15 é 15%</translation>
    </message>
    <message>
        <source>Periods run across the columns, from “%1” to “%2”. Trends are easier to ask about with a row for each.</source>
        <translation>Os períodos estão nas colunas, de “%1” a “%2”. Com uma linha para cada um, é mais fácil perguntar sobre tendências.</translation>
    </message>
    <message>
        <source>Pick a model from its list in Model &gt; Connect, or with “rowan models”.</source>
        <translation>Escolha um modelo da lista em Modelo &gt; Conectar ou com “rowan models”.</translation>
    </message>
    <message>
        <source>Pick some with ?table=NAME&amp;table=NAME, from: %1.</source>
        <translation>Escolha algumas com ?table=NOME&amp;table=NOME, entre: %1.</translation>
    </message>
    <message>
        <source>Pie</source>
        <translation>Pizza</translation>
    </message>
    <message>
        <source>Plain number</source>
        <translation>Número simples</translation>
    </message>
    <message>
        <source>Prefer &amp;Python</source>
        <translation>Preferir &amp;Python</translation>
    </message>
    <message>
        <source>Price, which does not add up</source>
        <translation>Preço, que não se soma</translation>
    </message>
    <message>
        <source>Private and writable: %1.</source>
        <translation>Privadas e graváveis: %1.</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Profile of the column</source>
        <translation>Perfil da coluna</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Put one on each line.</source>
        <translation>Coloque uma em cada linha.</translation>
    </message>
    <message>
        <source>Put the question another way.</source>
        <translation>Faça a pergunta de outra forma.</translation>
    </message>
    <message>
        <source>Put the question more simply.</source>
        <translation>Faça a pergunta de forma mais simples.</translation>
    </message>
    <message>
        <source>Python %1 ran a step.</source>
        <translation>O Python %1 executou uma etapa.</translation>
    </message>
    <message>
        <source>Python did not start:</source>
        <translation>O Python não iniciou:</translation>
    </message>
    <message>
        <source>Python is installed</source>
        <translation>O Python foi instalado</translation>
    </message>
    <message>
        <source>Python is not installed for Rowan yet.</source>
        <translation>O Python ainda não está instalado para o Rowan.</translation>
    </message>
    <message>
        <source>Q%1 %2</source>
        <translation>T%1 %2</translation>
    </message>
    <message>
        <source>Queries run on the server. Rowan fetches a sample of each table, and the results.</source>
        <translation>As consultas são executadas no servidor. O Rowan busca uma amostra de cada tabela e os resultados.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>Questions about %1</source>
        <translation>Perguntas sobre %1</translation>
    </message>
    <message>
        <source>Questions in your own words need a model. Where should it run? On this computer it is free, private and offline. With a key it is quicker and more often right.</source>
        <translation>Perguntas com suas palavras precisam de um modelo. Onde ele deve rodar? Neste computador é grátis, privado e off-line. Com uma chave é mais rápido e acerta mais.</translation>
    </message>
    <message>
        <source>Queued on the server</source>
        <translation>Na fila do servidor</translation>
    </message>
    <message>
        <source>Raise it in Model &gt; Usage and Spending.</source>
        <translation>Aumente-o em Modelo &gt; Uso e gastos.</translation>
    </message>
    <message>
        <source>Ran the code</source>
        <translation>Código executado</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Lida como</translation>
    </message>
    <message>
        <source>Read its code before you rely on an answer, or connect a stronger model.</source>
        <translation>Leia o código antes de confiar em uma resposta, ou conecte um modelo mais capaz.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Lendo %1</translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation>Lendo o arquivo</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Recall an earlier question</source>
        <translation>Recuperar uma pergunta anterior</translation>
    </message>
    <message>
        <source>Record %1: %2</source>
        <translation>Registro %1: %2</translation>
    </message>
    <message>
        <source>Reduced from %1 points, keeping every high and low.</source>
        <translation>Reduzido de %1 pontos, mantendo todos os picos e vales.</translation>
    </message>
    <message>
        <source>Reduced from %1 points: overlapping ones are drawn once.</source>
        <translation>Reduzido de %1 pontos: os sobrepostos são desenhados uma vez.</translation>
    </message>
    <message>
        <source>Reinstall Rowan.</source>
        <translation>Reinstale o Rowan.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Repairing the code</source>
        <translation>Corrigindo o código</translation>
    </message>
    <message>
        <source>Request %1 of %2</source>
        <translation>Solicitação %1 de %2</translation>
    </message>
    <message>
        <source>Reset the zoom</source>
        <translation>Redefinir o zoom</translation>
    </message>
    <message>
        <source>Restart Rowan.</source>
        <translation>Reinicie o Rowan.</translation>
    </message>
    <message>
        <source>Restore it from a backup, or move it away to start afresh.</source>
        <translation>Restaure-o de um backup ou mova-o para outro lugar para recomeçar.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Rowan</source>
        <translation>Rowan</translation>
    </message>
    <message>
        <source>Rowan %1 is free software under the GNU GPL, version 3, with no warranty. It is built on Qt and DuckDB; its maps are made with Natural Earth.</source>
        <translation>O Rowan %1 é software livre sob a GNU GPL, versão 3, sem garantia. É feito com Qt e DuckDB; os mapas usam o Natural Earth.</translation>
    </message>
    <message>
        <source>Rowan %1 on %2, Linux %3, %4 cores, %5 of memory, Qt %6.</source>
        <translation>Rowan %1 em %2, Linux %3, %4 núcleos, %5 de memória, Qt %6.</translation>
    </message>
    <message>
        <source>Rowan also works on the command line:</source>
        <translation>O Rowan também funciona na linha de comando:</translation>
    </message>
    <message>
        <source>Rowan answers questions about tables, with every figure computed on this computer.</source>
        <translation>O Rowan responde a perguntas sobre tabelas, com todos os números calculados neste computador.</translation>
    </message>
    <message>
        <source>Rowan cannot use its database %1. %2</source>
        <translation>O Rowan não consegue usar seu banco de dados %1. %2</translation>
    </message>
    <message>
        <source>Rowan cannot write to %1.</source>
        <translation>O Rowan não consegue gravar em %1.</translation>
    </message>
    <message>
        <source>Rowan cannot write to %1: %2.</source>
        <translation>O Rowan não consegue gravar em %1: %2.</translation>
    </message>
    <message>
        <source>Rowan does not know the protocol “%1”.</source>
        <translation>O Rowan não conhece o protocolo “%1”.</translation>
    </message>
    <message>
        <source>Rowan matched a filter value to its spelling in the data</source>
        <translation>O Rowan ajustou um valor de filtro à grafia dos dados</translation>
    </message>
    <message numerus="yes">
        <source>Rowan ran %n check(s)</source>
        <translation>
            <numerusform>O Rowan fez %n verificação</numerusform>
            <numerusform>O Rowan fez %n verificações</numerusform>
        </translation>
    </message>
    <message>
        <source>Rowan turned down its wording</source>
        <translation>O Rowan recusou a redação</translation>
    </message>
    <message>
        <source>Rowan turned it down</source>
        <translation>O Rowan recusou a etapa</translation>
    </message>
    <message>
        <source>Rowan was closed before this was answered.</source>
        <translation>O Rowan foi fechado antes de isto ser respondido.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Rows behind %1</source>
        <translation>Linhas por trás de %1</translation>
    </message>
    <message>
        <source>Rows behind the figure</source>
        <translation>Linhas por trás do número</translation>
    </message>
    <message>
        <source>Rows with the same “%1” are averaged.</source>
        <translation>Para linhas com o mesmo “%1”, usa-se a média.</translation>
    </message>
    <message>
        <source>Rows with the same “%1” are summed.</source>
        <translation>Linhas com o mesmo “%1” são somadas.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Executar</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Executar de novo</translation>
    </message>
    <message>
        <source>Run chmod 700 on it.</source>
        <translation>Execute chmod 700 nela.</translation>
    </message>
    <message>
        <source>Run the edited code</source>
        <translation>Executar o código editado</translation>
    </message>
    <message>
        <source>Run this chat on</source>
        <translation>Executar esta conversa em</translation>
    </message>
    <message>
        <source>Running on the server: %1 rows read</source>
        <translation>Executando no servidor: %1 linhas lidas</translation>
    </message>
    <message>
        <source>Running on the server: %1%, %2 rows read</source>
        <translation>Executando no servidor: %1%, %2 linhas lidas</translation>
    </message>
    <message>
        <source>Running the code</source>
        <translation>Executando o código</translation>
    </message>
    <message>
        <source>SQL &amp;Only</source>
        <translation>&amp;Somente SQL</translation>
    </message>
    <message>
        <source>SQL, or Python Where &amp;Needed</source>
        <translation>SQL, ou Python se &amp;necessário</translation>
    </message>
    <message>
        <source>SQLite reports: %1.</source>
        <translation>O SQLite informa: %1.</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Amostra</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Amostras</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Save Answer…</source>
        <translation>Salvar resposta…</translation>
    </message>
    <message>
        <source>Save Chart at Scale</source>
        <translation>Salvar gráfico em escala</translation>
    </message>
    <message>
        <source>Save Chart…</source>
        <translation>Salvar gráfico…</translation>
    </message>
    <message>
        <source>Save Figure…</source>
        <translation>Salvar figura…</translation>
    </message>
    <message>
        <source>Save Table…</source>
        <translation>Salvar tabela…</translation>
    </message>
    <message>
        <source>Save a copy without one.</source>
        <translation>Salve uma cópia sem senha.</translation>
    </message>
    <message>
        <source>Save it as CSV or Parquet.</source>
        <translation>Salve como CSV ou Parquet.</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>Salve-a como UTF-8.</translation>
    </message>
    <message>
        <source>Save it once that is done.</source>
        <translation>Salve quando a leitura terminar.</translation>
    </message>
    <message>
        <source>Save the answers as JSON…</source>
        <translation>Salvar as respostas como JSON…</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>Salve o arquivo como UTF-8.</translation>
    </message>
    <message>
        <source>Save the table as a file instead.</source>
        <translation>Em vez disso, salve a tabela em um arquivo.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 foi salvo</translation>
    </message>
    <message>
        <source>Saved answer</source>
        <translation>Resposta salva</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>Salvando %1</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Salvando %1…</translation>
    </message>
    <message>
        <source>Saving installs %1.</source>
        <translation>Ao salvar, serão instalados %1.</translation>
    </message>
    <message>
        <source>Say how it is read in each table’s receipt, or open them side by side.</source>
        <translation>Defina em cada tabela como ela é lida, ou abra-as lado a lado.</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Dispersão</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>Scroll the answers</source>
        <translation>Rolar as respostas</translation>
    </message>
    <message>
        <source>Search the chats</source>
        <translation>Pesquisar nas conversas</translation>
    </message>
    <message>
        <source>Search to reach older chats.</source>
        <translation>Pesquise para ver conversas mais antigas.</translation>
    </message>
    <message>
        <source>Search…</source>
        <translation>Pesquisar…</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>See or change how this table was read</source>
        <translation>Ver ou alterar como esta tabela foi lida</translation>
    </message>
    <message>
        <source>See “rowan help”.</source>
        <translation>Veja “rowan help”.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>Send (Enter)</source>
        <translation>Enviar (Enter)</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Separador</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Serviço</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Separadas</translation>
    </message>
    <message>
        <source>Set aside:</source>
        <translation>Separadas:</translation>
    </message>
    <message>
        <source>Set the filter and ask again.</source>
        <translation>Defina o filtro e pergunte de novo.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>Settle it with %1.</source>
        <translation>Defina com %1.</translation>
    </message>
    <message>
        <source>Several chats begin with “%1”.</source>
        <translation>Várias conversas começam com “%1”.</translation>
    </message>
    <message>
        <source>Several, with commas. Empty keeps the present ones.</source>
        <translation>Várias, com vírgulas. Vazio mantém as atuais.</translation>
    </message>
    <message>
        <source>Show Saved &amp;Chats</source>
        <translation>Mostrar &amp;conversas salvas</translation>
    </message>
    <message>
        <source>Show What Was Sent</source>
        <translation>Mostrar o que foi enviado</translation>
    </message>
    <message>
        <source>Show only “%1”</source>
        <translation>Mostrar só “%1”</translation>
    </message>
    <message>
        <source>Show the latest</source>
        <translation>Mostrar a mais recente</translation>
    </message>
    <message>
        <source>Show the rows behind this</source>
        <translation>Mostrar as linhas por trás disto</translation>
    </message>
    <message>
        <source>Showing the %1 farthest of %2 outliers.</source>
        <translation>Mostrando os %1 mais distantes de %2 valores atípicos.</translation>
    </message>
    <message>
        <source>Showing the %1 largest of %2 groups.</source>
        <translation>Mostrando os %1 maiores de %2 grupos.</translation>
    </message>
    <message>
        <source>Showing the first %1 of %2 columns.</source>
        <translation>Mostrando as primeiras %1 de %2 colunas.</translation>
    </message>
    <message>
        <source>Showing the first %1 of %2.</source>
        <translation>Mostrando os primeiros %1 de %2.</translation>
    </message>
    <message>
        <source>Showing the first %1 × %2 of %3 × %4 cells.</source>
        <translation>Mostrando as primeiras %1 × %2 de %3 × %4 células.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Size shows “%1”.</source>
        <translation>O tamanho mostra “%1”.</translation>
    </message>
    <message>
        <source>Smallest first</source>
        <translation>Menores primeiro</translation>
    </message>
    <message>
        <source>Solved again for the double-check</source>
        <translation>Resolvido de novo para conferência</translation>
    </message>
    <message>
        <source>Solved again without sight of the first code: the figures in the answer agree, though one result lists more rows.</source>
        <translation>Resolvido de novo sem ver o primeiro código: os números da resposta coincidem, embora um resultado liste mais linhas.</translation>
    </message>
    <message>
        <source>Solved again without sight of the first code: the results agree.</source>
        <translation>Resolvido de novo sem ver o primeiro código: os resultados coincidem.</translation>
    </message>
    <message>
        <source>Solved again without sight of the first code: the results differ. The second says: %1</source>
        <translation>Resolvido de novo sem ver o primeiro código: os resultados diferem. O segundo diz: %1</translation>
    </message>
    <message>
        <source>Solving it again</source>
        <translation>Resolvendo de novo</translation>
    </message>
    <message>
        <source>Some column names, such as “%1”, look like data. They are kept as private as cells.</source>
        <translation>Alguns nomes de coluna, como “%1”, parecem dados. Eles ficam tão privados quanto as células.</translation>
    </message>
    <message>
        <source>Sort Ascending</source>
        <translation>Ordem crescente</translation>
    </message>
    <message>
        <source>Sort Descending</source>
        <translation>Ordem decrescente</translation>
    </message>
    <message>
        <source>Spending caps</source>
        <translation>Limites de gastos</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Dividir por</translation>
    </message>
    <message>
        <source>Split it.</source>
        <translation>Divida-a.</translation>
    </message>
    <message>
        <source>Stac&amp;k Matching Tables</source>
        <translation>&amp;Empilhar tabelas iguais</translation>
    </message>
    <message>
        <source>Stack them into one</source>
        <translation>Empilhar em uma só</translation>
    </message>
    <message>
        <source>Stacked</source>
        <translation>Empilhado</translation>
    </message>
    <message>
        <source>Start the server, or check the address.</source>
        <translation>Inicie o servidor ou verifique o endereço.</translation>
    </message>
    <message>
        <source>Start with a command, such as ask, sql or inspect.</source>
        <translation>Comece com um comando, como ask, sql ou inspect.</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <source>Starts on line</source>
        <translation>Começa na linha</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Parar (Esc)</translation>
    </message>
    <message>
        <source>Stopped before the checks and the review were finished.</source>
        <translation>Interrompido antes do fim das verificações e da revisão.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Interrompido.</translation>
    </message>
    <message>
        <source>Street map (goes online)</source>
        <translation>Mapa de ruas (usa a internet)</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Tab reaches every control, and the Menu key opens its menu.</source>
        <translation>Tab alcança todos os controles, e a tecla Menu abre o menu de cada um.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabelas</translation>
    </message>
    <message>
        <source>Test %1</source>
        <translation>Testar %1</translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation>Testar a conexão</translation>
    </message>
    <message>
        <source>Test this model…</source>
        <translation>Testar este modelo…</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Testando…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>That address does not answer like a model service.</source>
        <translation>Esse endereço não responde como um serviço de modelos.</translation>
    </message>
    <message numerus="yes">
        <source>That chat has %Ln answer(s).</source>
        <translation>
            <numerusform>Essa conversa tem %Ln resposta.</numerusform>
            <numerusform>Essa conversa tem %Ln respostas.</numerusform>
        </translation>
    </message>
    <message>
        <source>That chat is open in another window or command.</source>
        <translation>Essa conversa está aberta em outra janela ou comando.</translation>
    </message>
    <message>
        <source>That is about a hidden sheet, which is kept from the model.</source>
        <translation>Isso é sobre uma planilha oculta, que não é mostrada ao modelo.</translation>
    </message>
    <message>
        <source>That is more than the %1 cells that can be copied.</source>
        <translation>Isso excede as %1 células que podem ser copiadas.</translation>
    </message>
    <message>
        <source>That is not a Trino address.</source>
        <translation>Isso não é um endereço do Trino.</translation>
    </message>
    <message>
        <source>That is not a service address.</source>
        <translation>Isso não é um endereço de serviço.</translation>
    </message>
    <message>
        <source>That is not a table.</source>
        <translation>Isso não é uma tabela.</translation>
    </message>
    <message>
        <source>The PDF could not be started.</source>
        <translation>Não foi possível iniciar o PDF.</translation>
    </message>
    <message>
        <source>The account has no quota or credit left.</source>
        <translation>A conta não tem mais cota nem créditos.</translation>
    </message>
    <message>
        <source>The address needs a catalog and a schema.</source>
        <translation>O endereço precisa de um catálogo e um esquema.</translation>
    </message>
    <message>
        <source>The answer above stays as it was. %1</source>
        <translation>A resposta acima fica como estava. %1</translation>
    </message>
    <message>
        <source>The answer has no chart.</source>
        <translation>A resposta não tem gráfico.</translation>
    </message>
    <message>
        <source>The answer has nothing to save as %1.</source>
        <translation>A resposta não tem nada para salvar como %1.</translation>
    </message>
    <message>
        <source>The answer is %1, but it said: %2</source>
        <translation>A resposta é %1, mas ele disse: %2</translation>
    </message>
    <message>
        <source>The answer saved on %1, since nothing has changed.</source>
        <translation>Resposta salva em %1, pois nada mudou.</translation>
    </message>
    <message>
        <source>The answer was deleted.</source>
        <translation>A resposta foi excluída.</translation>
    </message>
    <message>
        <source>The cache holds %1 of at most %2.</source>
        <translation>O cache ocupa %1 de no máximo %2.</translation>
    </message>
    <message>
        <source>The call to %1 failed</source>
        <translation>A chamada a %1 falhou</translation>
    </message>
    <message>
        <source>The call to %1 failed with key %2</source>
        <translation>A chamada a %1 falhou com a chave %2</translation>
    </message>
    <message>
        <source>The catalogs are: %1.</source>
        <translation>Os catálogos são: %1.</translation>
    </message>
    <message>
        <source>The code computes its result from your tables.</source>
        <translation>O código calcula o resultado a partir das suas tabelas.</translation>
    </message>
    <message>
        <source>The code crashed, or ran out of memory.</source>
        <translation>O código travou ou ficou sem memória.</translation>
    </message>
    <message>
        <source>The code drew this figure.</source>
        <translation>O código desenhou esta figura.</translation>
    </message>
    <message>
        <source>The code interfered with its own output.</source>
        <translation>O código interferiu na própria saída.</translation>
    </message>
    <message>
        <source>The code left no result.</source>
        <translation>O código não deixou resultado.</translation>
    </message>
    <message>
        <source>The code printed this.</source>
        <translation>O código imprimiu isto.</translation>
    </message>
    <message>
        <source>The code was stopped at the disk limit of %1.</source>
        <translation>O código foi interrompido no limite de disco de %1.</translation>
    </message>
    <message>
        <source>The code was stopped at the limit on threads.</source>
        <translation>O código foi interrompido no limite de threads.</translation>
    </message>
    <message>
        <source>The code was stopped at the memory limit of %1.</source>
        <translation>O código foi interrompido no limite de memória de %1.</translation>
    </message>
    <message>
        <source>The code was stopped at the output limit of %1.</source>
        <translation>O código foi interrompido no limite de saída de %1.</translation>
    </message>
    <message>
        <source>The code was stopped at the time limit of %1.</source>
        <translation>O código foi interrompido no limite de tempo de %1.</translation>
    </message>
    <message>
        <source>The columns are the same, and no category is new.</source>
        <translation>As colunas são as mesmas, e não há categoria nova.</translation>
    </message>
    <message>
        <source>The connection to %1 was refused.</source>
        <translation>A conexão com %1 foi recusada.</translation>
    </message>
    <message>
        <source>The data covers the first and last period.</source>
        <translation>Os dados cobrem o primeiro e o último período.</translation>
    </message>
    <message>
        <source>The download was cut off.</source>
        <translation>O download foi interrompido.</translation>
    </message>
    <message>
        <source>The encoding %1 is not known.</source>
        <translation>A codificação %1 não é conhecida.</translation>
    </message>
    <message numerus="yes">
        <source>The figures leave out %Ln blank cell(s) in “%1”.</source>
        <translation>
            <numerusform>Os números omitem %Ln célula vazia em “%1”.</numerusform>
            <numerusform>Os números omitem %Ln células vazias em “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The figures leave out %Ln row(s) of %1 set aside for having the wrong number of cells.</source>
        <translation>
            <numerusform>Os números omitem %Ln linha de %1, separada por ter o número errado de células.</numerusform>
            <numerusform>Os números omitem %Ln linhas de %1, separadas por terem o número errado de células.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is still being read.</source>
        <translation>O arquivo ainda está sendo lido.</translation>
    </message>
    <message>
        <source>The file was left as it is. Update Rowan, or move the file away to start afresh.</source>
        <translation>O arquivo não foi alterado. Atualize o Rowan ou mova o arquivo para recomeçar.</translation>
    </message>
    <message>
        <source>The filter of the question before still applies.</source>
        <translation>O filtro da pergunta anterior continua valendo.</translation>
    </message>
    <message>
        <source>The filter on “%1” takes only one of the spellings %2.</source>
        <translation>O filtro em “%1” pega só uma das grafias %2.</translation>
    </message>
    <message>
        <source>The filtered table has changed or was closed.</source>
        <translation>A tabela filtrada mudou ou foi fechada.</translation>
    </message>
    <message>
        <source>The first %1 of %2 columns.</source>
        <translation>As primeiras %1 de %2 colunas.</translation>
    </message>
    <message>
        <source>The first %1 of %2 rows.</source>
        <translation>As primeiras %1 de %2 linhas.</translation>
    </message>
    <message>
        <source>The first period (%1) is incomplete: the data starts on %2.</source>
        <translation>O primeiro período (%1) está incompleto: os dados começam em %2.</translation>
    </message>
    <message>
        <source>The first row was taken for the header, but may be a record. Below --share samples, the model is not told these names.</source>
        <translation>A primeira linha foi tomada como cabeçalho, mas pode ser um registro. Abaixo de --share samples, o modelo não recebe esses nomes.</translation>
    </message>
    <message>
        <source>The first that the service lists</source>
        <translation>O primeiro que o serviço listar</translation>
    </message>
    <message numerus="yes">
        <source>The join leaves out %Ln row(s) of %1 that found no match.</source>
        <translation>
            <numerusform>A junção omite %Ln linha de %1 sem correspondência.</numerusform>
            <numerusform>A junção omite %Ln linhas de %1 sem correspondência.</numerusform>
        </translation>
    </message>
    <message>
        <source>The join turns %1 rows of %2 into %3, so some are counted more than once.</source>
        <translation>A junção transforma %1 linhas de %2 em %3, por isso algumas são contadas mais de uma vez.</translation>
    </message>
    <message>
        <source>The kernel has Landlock.</source>
        <translation>O kernel tem Landlock.</translation>
    </message>
    <message>
        <source>The kernel refused to confine the code:</source>
        <translation>O kernel se recusou a isolar o código:</translation>
    </message>
    <message>
        <source>The key “%1” has the type “%2”.</source>
        <translation>A chave “%1” tem o tipo “%2”.</translation>
    </message>
    <message>
        <source>The last code tried:</source>
        <translation>Último código tentado:</translation>
    </message>
    <message>
        <source>The last period (%1) is incomplete: the data ends on %2.</source>
        <translation>O último período (%1) está incompleto: os dados terminam em %2.</translation>
    </message>
    <message>
        <source>The last row shown ties with %1 more that the cut-off leaves out.</source>
        <translation>A última linha exibida empata com mais %1 que o corte deixa de fora.</translation>
    </message>
    <message>
        <source>The list has more than the limit of %1 questions.</source>
        <translation>A lista ultrapassa o limite de %1 perguntas.</translation>
    </message>
    <message>
        <source>The list has no question in it.</source>
        <translation>A lista não tem nenhuma pergunta.</translation>
    </message>
    <message>
        <source>The list is larger than the limit of %1.</source>
        <translation>A lista ultrapassa o limite de %1.</translation>
    </message>
    <message>
        <source>The list is not Unicode text.</source>
        <translation>A lista não é um texto Unicode.</translation>
    </message>
    <message>
        <source>The map shows {row_count} rows.</source>
        <translation>O mapa mostra {row_count} linhas.</translation>
    </message>
    <message>
        <source>The model accepted the result</source>
        <translation>O modelo aceitou o resultado</translation>
    </message>
    <message>
        <source>The model asked back</source>
        <translation>O modelo fez uma pergunta</translation>
    </message>
    <message>
        <source>The model asked back: %1</source>
        <translation>O modelo perguntou: %1</translation>
    </message>
    <message>
        <source>The model commented on the result</source>
        <translation>O modelo comentou o resultado</translation>
    </message>
    <message>
        <source>The model declined to answer.</source>
        <translation>O modelo se recusou a responder.</translation>
    </message>
    <message>
        <source>The model does not support this language.</source>
        <translation>O modelo não aceita este idioma.</translation>
    </message>
    <message>
        <source>The model explained</source>
        <translation>O modelo explicou</translation>
    </message>
    <message>
        <source>The model file %1 is not there.</source>
        <translation>O arquivo de modelo %1 não existe.</translation>
    </message>
    <message>
        <source>The model is reviewing</source>
        <translation>O modelo está revisando</translation>
    </message>
    <message>
        <source>The model looked at the data</source>
        <translation>O modelo examinou os dados</translation>
    </message>
    <message>
        <source>The model looked over the outcome and let it stand.</source>
        <translation>O modelo revisou o resultado e o manteve.</translation>
    </message>
    <message>
        <source>The model on this computer is not fully installed.</source>
        <translation>O modelo deste computador não está totalmente instalado.</translation>
    </message>
    <message>
        <source>The model only repeated an example.</source>
        <translation>O modelo apenas repetiu um exemplo.</translation>
    </message>
    <message>
        <source>The model replaced this version in its review.</source>
        <translation>O modelo substituiu esta versão na revisão.</translation>
    </message>
    <message>
        <source>The model revised its first answer.</source>
        <translation>O modelo revisou sua primeira resposta.</translation>
    </message>
    <message>
        <source>The model rewrote the step</source>
        <translation>O modelo reescreveu a etapa</translation>
    </message>
    <message>
        <source>The model sent an empty reply.</source>
        <translation>O modelo enviou uma resposta vazia.</translation>
    </message>
    <message>
        <source>The model spent all its tokens on thinking.</source>
        <translation>O modelo gastou todos os tokens raciocinando.</translation>
    </message>
    <message>
        <source>The model stated figures without computing them, so its reply is not shown.</source>
        <translation>O modelo afirmou números sem calculá-los, por isso a resposta não é exibida.</translation>
    </message>
    <message>
        <source>The model used all its calls without answering.</source>
        <translation>O modelo usou todas as chamadas sem responder.</translation>
    </message>
    <message>
        <source>The model wrote a step</source>
        <translation>O modelo escreveu uma etapa</translation>
    </message>
    <message>
        <source>The model&apos;s code did not compute its answer from your data.</source>
        <translation>O código do modelo não calculou a resposta a partir dos seus dados.</translation>
    </message>
    <message>
        <source>The model&apos;s replies could not be understood.</source>
        <translation>Não foi possível entender as respostas do modelo.</translation>
    </message>
    <message>
        <source>The model&apos;s reply did not end.</source>
        <translation>A resposta do modelo não terminou.</translation>
    </message>
    <message>
        <source>The model&apos;s reply did not keep to its form.</source>
        <translation>A resposta do modelo não seguiu o formato.</translation>
    </message>
    <message>
        <source>The model&apos;s reply was cut off.</source>
        <translation>A resposta do modelo foi cortada.</translation>
    </message>
    <message>
        <source>The model&apos;s reply was not a step</source>
        <translation>A resposta do modelo não era uma etapa</translation>
    </message>
    <message>
        <source>The model&apos;s review did not finish. %1</source>
        <translation>A revisão do modelo não terminou. %1</translation>
    </message>
    <message>
        <source>The names and types of the columns, and the size of each table. No cell.</source>
        <translation>Os nomes e tipos das colunas e o tamanho de cada tabela. Nenhuma célula.</translation>
    </message>
    <message>
        <source>The nearest value is “%1”.</source>
        <translation>O valor mais próximo é “%1”.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Não foi possível gravar a saída.</translation>
    </message>
    <message>
        <source>The page is larger than the limit of %1.</source>
        <translation>A página ultrapassa o limite de %1.</translation>
    </message>
    <message>
        <source>The picture cannot be made small enough and stay legible.</source>
        <translation>Não é possível reduzir a imagem o bastante e mantê-la legível.</translation>
    </message>
    <message>
        <source>The process that runs code did not start: %1.</source>
        <translation>O processo que executa o código não iniciou: %1.</translation>
    </message>
    <message>
        <source>The proxy for %1 could not be used.</source>
        <translation>Não foi possível usar o proxy para %1.</translation>
    </message>
    <message>
        <source>The query engine did not start: %1</source>
        <translation>O mecanismo de consulta não iniciou: %1</translation>
    </message>
    <message>
        <source>The query engine is not answering.</source>
        <translation>O mecanismo de consulta não responde.</translation>
    </message>
    <message>
        <source>The query had not finished after %1, and was cancelled.</source>
        <translation>A consulta não havia terminado após %1 e foi cancelada.</translation>
    </message>
    <message>
        <source>The question and tables do not fit the model&apos;s context.</source>
        <translation>A pergunta e as tabelas não cabem no contexto do modelo.</translation>
    </message>
    <message>
        <source>The question before was filtered by “%1”. This answer is not.</source>
        <translation>A pergunta anterior foi filtrada por “%1”. Esta resposta não.</translation>
    </message>
    <message>
        <source>The reply from %1 is larger than %2.</source>
        <translation>A resposta de %1 é maior que %2.</translation>
    </message>
    <message>
        <source>The reply from %1 was cut off.</source>
        <translation>A resposta de %1 foi cortada.</translation>
    </message>
    <message>
        <source>The result has %1 rows, where one value was wanted.</source>
        <translation>O resultado tem %1 linhas, mas esperava-se um só valor.</translation>
    </message>
    <message>
        <source>The result has %1.</source>
        <translation>O resultado tem %1.</translation>
    </message>
    <message>
        <source>The result has no rows.</source>
        <translation>O resultado não tem linhas.</translation>
    </message>
    <message>
        <source>The result has rows, and no blank where the answer quotes it.</source>
        <translation>O resultado tem linhas e nenhum vazio onde a resposta o cita.</translation>
    </message>
    <message>
        <source>The result is blank.</source>
        <translation>O resultado está vazio.</translation>
    </message>
    <message>
        <source>The result is past the limit of %1 rows or %2 for what is fetched from a server. Aggregate or filter it there.</source>
        <translation>O resultado ultrapassa o limite de %1 linhas ou %2 para dados trazidos de um servidor. Agregue ou filtre lá.</translation>
    </message>
    <message>
        <source>The result, %1, is not of the declared type.</source>
        <translation>O resultado, %1, não é do tipo declarado.</translation>
    </message>
    <message>
        <source>The rows have more cells than the header has names. A separator may be part of a value.</source>
        <translation>As linhas têm mais células do que o cabeçalho tem nomes. Um separador pode fazer parte de um valor.</translation>
    </message>
    <message>
        <source>The rows that this was computed from are no longer at hand.</source>
        <translation>As linhas usadas neste cálculo não estão mais disponíveis.</translation>
    </message>
    <message>
        <source>The rows, profiles, sorting and filters here cover only a sample. Questions run on the whole table, on the server.</source>
        <translation>As linhas, os perfis, a ordenação e os filtros aqui cobrem só uma amostra. As perguntas usam a tabela inteira, no servidor.</translation>
    </message>
    <message>
        <source>The same as before.</source>
        <translation>Igual a antes.</translation>
    </message>
    <message>
        <source>The schemas are: %1.</source>
        <translation>Os esquemas são: %1.</translation>
    </message>
    <message>
        <source>The second attempt gave no result to compare. %1</source>
        <translation>A segunda tentativa não deu resultado para comparar. %1</translation>
    </message>
    <message>
        <source>The server answered with status %1.</source>
        <translation>O servidor respondeu com o status %1.</translation>
    </message>
    <message>
        <source>The server sent no result.</source>
        <translation>O servidor não enviou resultado.</translation>
    </message>
    <message>
        <source>The service answered with status %1.</source>
        <translation>O serviço respondeu com o status %1.</translation>
    </message>
    <message>
        <source>The service did not accept the key.</source>
        <translation>O serviço não aceitou a chave.</translation>
    </message>
    <message>
        <source>The service has limited this account under its policy on use.</source>
        <translation>O serviço limitou esta conta conforme sua política de uso.</translation>
    </message>
    <message>
        <source>The service has no such model or address.</source>
        <translation>O serviço não tem esse modelo ou endereço.</translation>
    </message>
    <message>
        <source>The service is limiting requests.</source>
        <translation>O serviço está limitando as solicitações.</translation>
    </message>
    <message>
        <source>The service is overloaded or failing.</source>
        <translation>O serviço está sobrecarregado ou com falhas.</translation>
    </message>
    <message numerus="yes">
        <source>The service lists %n model(s).</source>
        <translation>
            <numerusform>O serviço lista %n modelo.</numerusform>
            <numerusform>O serviço lista %n modelos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The service lists only models that run on its maker&apos;s computers, such as %1.</source>
        <translation>O serviço lista apenas modelos que rodam nos computadores do fabricante, como %1.</translation>
    </message>
    <message>
        <source>The service wants a key.</source>
        <translation>O serviço exige uma chave.</translation>
    </message>
    <message>
        <source>The system keyring is not available (%1).</source>
        <translation>O chaveiro do sistema não está disponível (%1).</translation>
    </message>
    <message>
        <source>The table could not be cached: %1</source>
        <translation>Não foi possível guardar a tabela no cache: %1</translation>
    </message>
    <message>
        <source>The table has changed since this was computed.</source>
        <translation>A tabela mudou desde este cálculo.</translation>
    </message>
    <message>
        <source>The tables as Rowan read them, with all their rows.</source>
        <translation>As tabelas como o Rowan as leu, com todas as linhas.</translation>
    </message>
    <message>
        <source>The total %1 does not add up: it says %2 for “%3”, and its parts come to %4.</source>
        <translation>O total %1 não confere: diz %2 para “%3”, e suas partes somam %4.</translation>
    </message>
    <message>
        <source>The translations were made by a model</source>
        <translation>As traduções foram feitas por um modelo</translation>
    </message>
    <message>
        <source>The wording that came with this result was left out, because it did not keep to what was computed.</source>
        <translation>O texto que veio com este resultado foi omitido, pois não se ateve ao que foi calculado.</translation>
    </message>
    <message>
        <source>The {row_count} values of %1 run from %2 to %3.</source>
        <translation>Os {row_count} valores de %1 vão de %2 a %3.</translation>
    </message>
    <message>
        <source>There are no chats yet.</source>
        <translation>Ainda não há conversas.</translation>
    </message>
    <message>
        <source>There is no chat “%1”.</source>
        <translation>Não existe a conversa “%1”.</translation>
    </message>
    <message>
        <source>There is no display, so the window cannot open.</source>
        <translation>Não há tela disponível, por isso a janela não pode abrir.</translation>
    </message>
    <message>
        <source>There is no header row, so the columns are numbered.</source>
        <translation>Não há cabeçalho, por isso as colunas foram numeradas.</translation>
    </message>
    <message>
        <source>There is no query to run.</source>
        <translation>Não há consulta para executar.</translation>
    </message>
    <message>
        <source>There is no result to save as %1.</source>
        <translation>Não há resultado para salvar como %1.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Esse arquivo não existe.</translation>
    </message>
    <message>
        <source>There is no table in it.</source>
        <translation>Não há nenhuma tabela nele.</translation>
    </message>
    <message>
        <source>There is no tie for first place or at the cut-off.</source>
        <translation>Não há empate no primeiro lugar nem no corte.</translation>
    </message>
    <message>
        <source>There is no web address in that.</source>
        <translation>Não há endereço da web aí.</translation>
    </message>
    <message>
        <source>There is nothing on or below line %1.</source>
        <translation>Não há nada na linha %1 nem abaixo dela.</translation>
    </message>
    <message>
        <source>There is nothing to draw.</source>
        <translation>Não há nada para desenhar.</translation>
    </message>
    <message>
        <source>There is too little text to tell its encoding, and it looks wrong as %1.</source>
        <translation>Há pouco texto para identificar a codificação, e como %1 ele parece errado.</translation>
    </message>
    <message>
        <source>These are the totals and other summary rows of “%1”. Questions can read them here, and sums there leave them out.</source>
        <translation>Estes são os totais e outras linhas de resumo de “%1”. As perguntas podem lê-los aqui, e as somas de lá os deixam de fora.</translation>
    </message>
    <message>
        <source>They are only names</source>
        <translation>São apenas nomes</translation>
    </message>
    <message>
        <source>This adds about %1 to %2. If it is interrupted, run it again to go on.</source>
        <translation>Isto adiciona cerca de %1 a %2. Se for interrompido, execute de novo para continuar.</translation>
    </message>
    <message>
        <source>This answer was made with more of the data than the model may now see.</source>
        <translation>Esta resposta foi feita com mais dados do que o modelo pode ver agora.</translation>
    </message>
    <message>
        <source>This chat</source>
        <translation>Esta conversa</translation>
    </message>
    <message>
        <source>This chat could not be saved. %1</source>
        <translation>Não foi possível salvar esta conversa. %1</translation>
    </message>
    <message>
        <source>This chat has no computed answer to run again.</source>
        <translation>Esta conversa não tem resposta calculada para executar de novo.</translation>
    </message>
    <message>
        <source>This is an earlier version of the answer.</source>
        <translation>Esta é uma versão anterior da resposta.</translation>
    </message>
    <message>
        <source>This is the answer saved on %1. --no-cache asks the model again.</source>
        <translation>Esta é a resposta salva em %1. --no-cache consulta o modelo de novo.</translation>
    </message>
    <message>
        <source>This model counts as a dear one until you add its price to %1.</source>
        <translation>Este modelo conta como caro até você acrescentar o preço dele a %1.</translation>
    </message>
    <message>
        <source>This model runs on its maker&apos;s computers, not on this one.</source>
        <translation>Este modelo roda nos computadores do fabricante, não neste.</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Este mês</translation>
    </message>
    <message>
        <source>This query&apos;s shape does not let its rows be traced exactly.</source>
        <translation>A forma desta consulta não permite rastrear suas linhas com exatidão.</translation>
    </message>
    <message>
        <source>This ran on the server, so these could not be checked: filter values, conversions, joins, blanks, stand-in values, subtotal rows, ties and unfinished periods.</source>
        <translation>Isto foi executado no servidor, por isso não foram verificados: valores de filtro, conversões, junções, vazios, valores substitutos, subtotais, empates e períodos incompletos.</translation>
    </message>
    <message>
        <source>This saved answer cannot be read.</source>
        <translation>Não é possível ler esta resposta salva.</translation>
    </message>
    <message>
        <source>This sheet is hidden in its workbook, so it is kept from the model.</source>
        <translation>Esta planilha está oculta na pasta de trabalho, por isso não é mostrada ao modelo.</translation>
    </message>
    <message>
        <source>This sheet is hidden in its workbook, so it is kept from the model. --hidden-sheets includes it.</source>
        <translation>Esta planilha está oculta na pasta de trabalho, por isso não é mostrada ao modelo. --hidden-sheets a inclui.</translation>
    </message>
    <message>
        <source>This system cannot confine Python, because its kernel lacks Landlock.</source>
        <translation>Este sistema não consegue isolar o Python, pois seu kernel não tem Landlock.</translation>
    </message>
    <message>
        <source>This takes several files, and would replace %1.</source>
        <translation>Isto ocupa vários arquivos e substituiria %1.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Hora do dia</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>To read a stream, give “-” and send it to standard input.</source>
        <translation>Para ler um fluxo, informe “-” e envie-o à entrada padrão.</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Tokens in</source>
        <translation>Tokens de entrada</translation>
    </message>
    <message>
        <source>Tokens out</source>
        <translation>Tokens de saída</translation>
    </message>
    <message>
        <source>Treat as renamed</source>
        <translation>Tratar como renomeada</translation>
    </message>
    <message>
        <source>Trend line</source>
        <translation>Linha de tendência</translation>
    </message>
    <message>
        <source>Trino takes texts only in &apos;single quotes&apos;, and names in &quot;double quotes&quot;.</source>
        <translation>O Trino só aceita textos entre &apos;aspas simples&apos; e nomes entre &quot;aspas duplas&quot;.</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>Verdadeiro ou falso</translation>
    </message>
    <message>
        <source>Try a simpler step or fewer rows.</source>
        <translation>Tente uma etapa mais simples ou menos linhas.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Try again later, or download the file yourself from %1.</source>
        <translation>Tente de novo mais tarde ou baixe o arquivo você mesmo em %1.</translation>
    </message>
    <message>
        <source>Try again, or allow more time.</source>
        <translation>Tente de novo ou permita mais tempo.</translation>
    </message>
    <message>
        <source>Try again, or ask whoever runs the server.</source>
        <translation>Tente de novo ou fale com quem administra o servidor.</translation>
    </message>
    <message>
        <source>Try again, or check the address.</source>
        <translation>Tente de novo ou verifique o endereço.</translation>
    </message>
    <message>
        <source>Try again, or choose a more capable model.</source>
        <translation>Tente de novo ou escolha um modelo mais capaz.</translation>
    </message>
    <message>
        <source>Try again, or choose another model.</source>
        <translation>Tente de novo ou escolha outro modelo.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Tente de novo.</translation>
    </message>
    <message>
        <source>Try it later</source>
        <translation>Tentar depois</translation>
    </message>
    <message>
        <source>Try it sooner</source>
        <translation>Tentar antes</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>Experimentar o exemplo</translation>
    </message>
    <message>
        <source>Turn into rows</source>
        <translation>Transformar em linhas</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Type a value such as %1.</source>
        <translation>Digite um valor como %1.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Undo my changes</source>
        <translation>Desfazer minhas alterações</translation>
    </message>
    <message>
        <source>Upper quartile</source>
        <translation>Quartil superior</translation>
    </message>
    <message>
        <source>Upper value</source>
        <translation>Valor superior</translation>
    </message>
    <message>
        <source>Upper whisker</source>
        <translation>Limite superior</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Usage and spending</source>
        <translation>Uso e gastos</translation>
    </message>
    <message>
        <source>Use Linux 5.13 or later with Landlock enabled.</source>
        <translation>Use o Linux 5.13 ou posterior com o Landlock ativado.</translation>
    </message>
    <message>
        <source>Use TLS</source>
        <translation>Usar TLS</translation>
    </message>
    <message>
        <source>Use a file…</source>
        <translation>Usar um arquivo…</translation>
    </message>
    <message>
        <source>Use another key, or connect another model.</source>
        <translation>Use outra chave ou conecte outro modelo.</translation>
    </message>
    <message>
        <source>Use it in questions</source>
        <translation>Usar nas perguntas</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Use um destes: %1.</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Usuário</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versões</translation>
    </message>
    <message>
        <source>Views of the answer</source>
        <translation>Visualizações da resposta</translation>
    </message>
    <message>
        <source>Wait a little and try again.</source>
        <translation>Espere um pouco e tente de novo.</translation>
    </message>
    <message>
        <source>Wait for it to finish.</source>
        <translation>Espere terminar.</translation>
    </message>
    <message>
        <source>Wait for it, or stop it with Esc.</source>
        <translation>Espere ou interrompa com Esc.</translation>
    </message>
    <message>
        <source>Waiting its turn</source>
        <translation>Aguardando a vez</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Aviso: %1</translation>
    </message>
    <message>
        <source>Web address</source>
        <translation>Endereço da web</translation>
    </message>
    <message>
        <source>What an analyst should know, such as “revenue excludes tax”. It is sent to the model with each question.</source>
        <translation>O que um analista deveria saber, como “a receita não inclui impostos”. É enviado ao modelo a cada pergunta.</translation>
    </message>
    <message>
        <source>What do you want to know about %1?</source>
        <translation>O que você quer saber sobre %1?</translation>
    </message>
    <message>
        <source>What does “%1” in “%2” mean?</source>
        <translation>O que significa “%1” em “%2”?</translation>
    </message>
    <message>
        <source>What does “%1” in “%2” mean? It stays text until you say.</source>
        <translation>O que significa “%1” em “%2”? Fica como texto até você dizer.</translation>
    </message>
    <message>
        <source>What is the distribution of %1?</source>
        <translation>Qual é a distribuição de %1?</translation>
    </message>
    <message>
        <source>What is the trend of %1 by month?</source>
        <translation>Qual é a tendência de %1 por mês?</translation>
    </message>
    <message>
        <source>What may this service see?</source>
        <translation>O que este serviço pode ver?</translation>
    </message>
    <message>
        <source>What the model would see</source>
        <translation>O que o modelo veria</translation>
    </message>
    <message>
        <source>What the model&apos;s calls cost could not be recorded. %1</source>
        <translation>Não foi possível registrar o custo das chamadas ao modelo. %1</translation>
    </message>
    <message>
        <source>What this chat has cost</source>
        <translation>Quanto esta conversa custou</translation>
    </message>
    <message>
        <source>What was downloaded is not a model.</source>
        <translation>O que foi baixado não é um modelo.</translation>
    </message>
    <message>
        <source>What was sent to %1</source>
        <translation>O que foi enviado a %1</translation>
    </message>
    <message>
        <source>Where are the rows on a map?</source>
        <translation>Onde ficam as linhas no mapa?</translation>
    </message>
    <message>
        <source>Where is %1 highest?</source>
        <translation>Onde %1 é maior?</translation>
    </message>
    <message>
        <source>Which %1 has the most %2?</source>
        <translation>Qual %1 lidera em %2?</translation>
    </message>
    <message>
        <source>Which columns have missing values?</source>
        <translation>Quais colunas têm valores ausentes?</translation>
    </message>
    <message>
        <source>Which of the first %1 columns have missing values?</source>
        <translation>Quais das primeiras %1 colunas têm valores ausentes?</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Número inteiro</translation>
    </message>
    <message>
        <source>Whole table</source>
        <translation>Tabela inteira</translation>
    </message>
    <message>
        <source>With a key…</source>
        <translation>Com uma chave…</translation>
    </message>
    <message>
        <source>Workbook</source>
        <translation>Pasta de trabalho</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Trabalhando…</translation>
    </message>
    <message>
        <source>Writing the code</source>
        <translation>Escrevendo o código</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>Eixo X</translation>
    </message>
    <message>
        <source>X axis title</source>
        <translation>Título do eixo X</translation>
    </message>
    <message>
        <source>Y axis title</source>
        <translation>Título do eixo Y</translation>
    </message>
    <message>
        <source>You do not have permission to read it.</source>
        <translation>Você não tem permissão para lê-lo.</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>Sua escolha</translation>
    </message>
    <message>
        <source>Zoom a chart</source>
        <translation>Aplicar zoom a um gráfico</translation>
    </message>
    <message numerus="yes">
        <source>about %Ln token(s)</source>
        <translation>
            <numerusform>cerca de %Ln token</numerusform>
            <numerusform>cerca de %Ln tokens</numerusform>
        </translation>
    </message>
    <message>
        <source>about the columns</source>
        <translation>sobre as colunas</translation>
    </message>
    <message>
        <source>above the table</source>
        <translation>acima da tabela</translation>
    </message>
    <message>
        <source>added by Rowan</source>
        <translation>adicionada pelo Rowan</translation>
    </message>
    <message>
        <source>answer a list, as one JSON object</source>
        <translation>responder a uma lista, como um objeto JSON</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>respostas</translation>
    </message>
    <message>
        <source>ask a model; later questions are follow-ups</source>
        <translation>perguntar a um modelo; as perguntas seguintes são continuações</translation>
    </message>
    <message>
        <source>auto (default), sql or python</source>
        <translation>auto (padrão), sql ou python</translation>
    </message>
    <message>
        <source>bars</source>
        <translation>barras verticais</translation>
    </message>
    <message>
        <source>category</source>
        <translation>categoria</translation>
    </message>
    <message>
        <source>cells such as 1,3 look like lists of choices</source>
        <translation>células como 1,3 parecem listas de opções</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>alterada</translation>
    </message>
    <message>
        <source>check Rowan and every key, or test the model</source>
        <translation>verificar o Rowan e todas as chaves, ou testar o modelo</translation>
    </message>
    <message>
        <source>codes, kept as written</source>
        <translation>códigos, mantidos como escritos</translation>
    </message>
    <message>
        <source>commas</source>
        <translation>vírgulas</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>contém</translation>
    </message>
    <message>
        <source>count</source>
        <translation>contagem</translation>
    </message>
    <message>
        <source>credits are negative</source>
        <translation>créditos são negativos</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>dates</source>
        <translation>datas</translation>
    </message>
    <message>
        <source>day first</source>
        <translation>dia primeiro</translation>
    </message>
    <message>
        <source>debits are negative</source>
        <translation>débitos são negativos</translation>
    </message>
    <message>
        <source>do not keep the chat</source>
        <translation>não guardar a conversa</translation>
    </message>
    <message>
        <source>does not add up</source>
        <translation>não se soma</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>duração</translation>
    </message>
    <message>
        <source>export only that answer; leave the code out</source>
        <translation>exportar só essa resposta; omitir o código</translation>
    </message>
    <message>
        <source>fixed width</source>
        <translation>largura fixa</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>indicador</translation>
    </message>
    <message>
        <source>flags kept in a column of their own</source>
        <translation>marcas mantidas em coluna própria</translation>
    </message>
    <message>
        <source>for each query (120; on a server 1800) and each model reply (600)</source>
        <translation>para cada consulta (120; em um servidor, 1800) e cada resposta do modelo (600)</translation>
    </message>
    <message numerus="yes">
        <source>header of %n row(s) from line %1</source>
        <translation>
            <numerusform>cabeçalho de %n linha a partir da linha %1</numerusform>
            <numerusform>cabeçalho de %n linhas a partir da linha %1</numerusform>
        </translation>
    </message>
    <message>
        <source>header on line %1</source>
        <translation>cabeçalho na linha %1</translation>
    </message>
    <message>
        <source>identifier</source>
        <translation>identificador</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>em %1</translation>
    </message>
    <message>
        <source>in a replay: that column has a new name</source>
        <translation>em um replay: essa coluna tem um novo nome</translation>
    </message>
    <message>
        <source>in billions</source>
        <translation>em bilhões</translation>
    </message>
    <message>
        <source>in millions</source>
        <translation>em milhões</translation>
    </message>
    <message>
        <source>in thousands</source>
        <translation>em milhares</translation>
    </message>
    <message>
        <source>in versions like these, 1.10 is not 1.1</source>
        <translation>em versões assim, 1.10 não é 1.1</translation>
    </message>
    <message>
        <source>install a model that runs on this computer</source>
        <translation>instalar um modelo que roda neste computador</translation>
    </message>
    <message>
        <source>is</source>
        <translation>é</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>é no mínimo</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>é no máximo</translation>
    </message>
    <message>
        <source>is between</source>
        <translation>está entre</translation>
    </message>
    <message>
        <source>is blank</source>
        <translation>está vazio</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>não é</translation>
    </message>
    <message>
        <source>is not blank</source>
        <translation>não está vazio</translation>
    </message>
    <message>
        <source>its numbers are in different units</source>
        <translation>os números estão em unidades diferentes</translation>
    </message>
    <message>
        <source>its times are in several named zones</source>
        <translation>seus horários estão em vários fusos nomeados</translation>
    </message>
    <message>
        <source>join files with the same columns into one table</source>
        <translation>juntar arquivos com as mesmas colunas em uma tabela</translation>
    </message>
    <message>
        <source>joined to the row above</source>
        <translation>unida à linha acima</translation>
    </message>
    <message>
        <source>keep every column as written</source>
        <translation>manter todas as colunas como escritas</translation>
    </message>
    <message>
        <source>keys and addresses, as NAME=value lines</source>
        <translation>chaves e endereços, em linhas NOME=valor</translation>
    </message>
    <message>
        <source>labels filled down</source>
        <translation>rótulos preenchidos para baixo</translation>
    </message>
    <message>
        <source>let the model and --stack use a workbook&apos;s hidden sheets</source>
        <translation>deixa o modelo e --stack usarem as planilhas ocultas</translation>
    </message>
    <message>
        <source>line %1, %2: %3</source>
        <translation>linha %1, %2: %3</translation>
    </message>
    <message>
        <source>list the service&apos;s models</source>
        <translation>listar os modelos do serviço</translation>
    </message>
    <message>
        <source>list, search or delete saved chats</source>
        <translation>listar, pesquisar ou excluir conversas salvas</translation>
    </message>
    <message>
        <source>llama-server could not load %1. %2</source>
        <translation>O llama-server não conseguiu carregar %1. %2</translation>
    </message>
    <message>
        <source>long form</source>
        <translation>formato longo</translation>
    </message>
    <message>
        <source>marks groups among the countries</source>
        <translation>marca os grupos entre os países</translation>
    </message>
    <message>
        <source>money</source>
        <translation>dinheiro</translation>
    </message>
    <message>
        <source>month first</source>
        <translation>mês primeiro</translation>
    </message>
    <message>
        <source>moved to UTC from several time zones</source>
        <translation>convertido de vários fusos para UTC</translation>
    </message>
    <message>
        <source>no charge</source>
        <translation>sem custo</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>sem cabeçalho</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>note below the table</source>
        <translation>nota abaixo da tabela</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>números</translation>
    </message>
    <message>
        <source>numbers that could be fractions or percentages</source>
        <translation>números que podem ser frações ou porcentagens</translation>
    </message>
    <message>
        <source>on this computer</source>
        <translation>neste computador</translation>
    </message>
    <message>
        <source>one column</source>
        <translation>uma coluna</translation>
    </message>
    <message>
        <source>one line of JSON for each result, always in English</source>
        <translation>uma linha de JSON por resultado, sempre em inglês</translation>
    </message>
    <message>
        <source>open the window</source>
        <translation>abrir a janela</translation>
    </message>
    <message>
        <source>outside the grand total</source>
        <translation>fora do total geral</translation>
    </message>
    <message>
        <source>percent</source>
        <translation>porcentagem</translation>
    </message>
    <message>
        <source>percent, held as a fraction</source>
        <translation>porcentagem, guardada como fração</translation>
    </message>
    <message>
        <source>pixels for each point of a PNG (2)</source>
        <translation>pixels por ponto de um PNG (2)</translation>
    </message>
    <message>
        <source>plain number</source>
        <translation>número simples</translation>
    </message>
    <message>
        <source>point in time</source>
        <translation>ponto no tempo</translation>
    </message>
    <message>
        <source>price unknown</source>
        <translation>preço desconhecido</translation>
    </message>
    <message>
        <source>ratio</source>
        <translation>razão</translation>
    </message>
    <message>
        <source>read the files and ask the model afresh, and cache no table</source>
        <translation>reler os arquivos, consultar o modelo de novo e não usar cache de tabelas</translation>
    </message>
    <message>
        <source>read the files fully, and print how</source>
        <translation>ler os arquivos por inteiro e mostrar como</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>removida</translation>
    </message>
    <message>
        <source>repeat it for fallbacks</source>
        <translation>repita para modelos reserva</translation>
    </message>
    <message>
        <source>repeated header</source>
        <translation>cabeçalho repetido</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>linhas</translation>
    </message>
    <message>
        <source>run a chat&apos;s code on other files, with no model</source>
        <translation>executar o código de uma conversa em outros arquivos, sem modelo</translation>
    </message>
    <message>
        <source>run one query, with no model</source>
        <translation>executar uma consulta, sem modelo</translation>
    </message>
    <message>
        <source>save a chat as .html, .pdf, .md or .ipynb, or its results</source>
        <translation>salvar uma conversa como .html, .pdf, .md ou .ipynb, ou seus resultados</translation>
    </message>
    <message>
        <source>save the chart as .png, .svg or .pdf</source>
        <translation>salvar o gráfico como .png, .svg ou .pdf</translation>
    </message>
    <message>
        <source>save the whole result as .csv, .tsv, .xlsx, .json, .parquet or .sqlite</source>
        <translation>salvar o resultado inteiro como .csv, .tsv, .xlsx, .json, .parquet ou .sqlite</translation>
    </message>
    <message>
        <source>section heading</source>
        <translation>título de seção</translation>
    </message>
    <message>
        <source>semicolons</source>
        <translation>ponto e vírgula</translation>
    </message>
    <message>
        <source>settle dates such as 03/04/2024</source>
        <translation>definir datas como 03/04/2024</translation>
    </message>
    <message>
        <source>settle numbers such as 1,234</source>
        <translation>definir números como 1,234</translation>
    </message>
    <message>
        <source>settle the encoding, such as windows-1251</source>
        <translation>definir a codificação, como windows-1251</translation>
    </message>
    <message>
        <source>shares samples</source>
        <translation>compartilha amostras</translation>
    </message>
    <message>
        <source>shares summaries</source>
        <translation>compartilha resumos</translation>
    </message>
    <message>
        <source>shares the schema only</source>
        <translation>compartilha só o esquema</translation>
    </message>
    <message>
        <source>show or empty the cache of imported tables</source>
        <translation>mostrar ou esvaziar o cache de tabelas importadas</translation>
    </message>
    <message>
        <source>show tokens, time and cost</source>
        <translation>mostrar tokens, tempo e custo</translation>
    </message>
    <message>
        <source>skip the model&apos;s review of its result</source>
        <translation>pular a revisão do resultado pelo modelo</translation>
    </message>
    <message>
        <source>some amounts are marked as neither debit nor credit</source>
        <translation>alguns valores não estão marcados nem como débito nem como crédito</translation>
    </message>
    <message>
        <source>some dates are day first and some month first</source>
        <translation>algumas datas têm o dia primeiro e outras o mês</translation>
    </message>
    <message>
        <source>some numbers have a decimal point and some a decimal comma</source>
        <translation>alguns números têm ponto decimal e outros, vírgula</translation>
    </message>
    <message>
        <source>spaces</source>
        <translation>espaços</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>por exemplo, %1</translation>
    </message>
    <message>
        <source>tabs</source>
        <translation>tabulações</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>the database holds it as text, and not as plain numbers</source>
        <translation>o banco de dados a guarda como texto, e não como números simples</translation>
    </message>
    <message>
        <source>the service&apos;s address; alone, an OpenAI-compatible one that gets no key</source>
        <translation>o endereço do serviço; sozinho, um compatível com OpenAI, que não recebe chave</translation>
    </message>
    <message>
        <source>the spending cap for each question (1)</source>
        <translation>o limite de gastos por pergunta (1)</translation>
    </message>
    <message>
        <source>times</source>
        <translation>horários</translation>
    </message>
    <message>
        <source>too many of its cells are not numbers or dates</source>
        <translation>muitas de suas células não são números nem datas</translation>
    </message>
    <message>
        <source>totals</source>
        <translation>totais</translation>
    </message>
    <message>
        <source>turn years or months that run across the columns into rows</source>
        <translation>transformar em linhas os anos ou meses que estão nas colunas</translation>
    </message>
    <message>
        <source>unreadable cell</source>
        <translation>célula ilegível</translation>
    </message>
    <message>
        <source>what the model may see: schema (default), summary or samples</source>
        <translation>o que o modelo pode ver: schema (padrão), summary ou samples</translation>
    </message>
    <message>
        <source>with --questions: a line of JSON as each finishes</source>
        <translation>com --questions: uma linha de JSON a cada pergunta concluída</translation>
    </message>
    <message>
        <source>written as 1.234,5</source>
        <translation>escrito como 1.234,5</translation>
    </message>
    <message>
        <source>written as hours and minutes</source>
        <translation>escrita como horas e minutos</translation>
    </message>
    <message>
        <source>written as minutes and seconds</source>
        <translation>escrita como minutos e segundos</translation>
    </message>
    <message>
        <source>written as plain numbers</source>
        <translation>escritas como números simples</translation>
    </message>
    <message>
        <source>wrong number of cells</source>
        <translation>número errado de células</translation>
    </message>
    <message>
        <source>year first</source>
        <translation>ano primeiro</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>sim ou não</translation>
    </message>
    <message>
        <source>~%1 values</source>
        <translation>~%1 valores</translation>
    </message>
    <message>
        <source>“%1” came out blank or undefined.</source>
        <translation>“%1” ficou vazio ou indefinido.</translation>
    </message>
    <message>
        <source>“%1” cannot be run in the notebook, since its data has changed, is gone or is on a server.</source>
        <translation>“%1” não pode ser executada no notebook, pois seus dados mudaram, sumiram ou estão em um servidor.</translation>
    </message>
    <message>
        <source>“%1” could be a fraction or thousands</source>
        <translation>“%1” pode ser decimal ou milhar</translation>
    </message>
    <message>
        <source>“%1” could be day or month first</source>
        <translation>“%1” pode ter o dia ou o mês primeiro</translation>
    </message>
    <message>
        <source>“%1” could start with the year</source>
        <translation>“%1” pode começar pelo ano</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %Ln cell(s) that could not be read as a number.</source>
        <translation>
            <numerusform>“%1” tem %Ln célula que não pôde ser lida como número.</numerusform>
            <numerusform>“%1” tem %Ln células que não puderam ser lidas como número.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” in “%2” is a total of other rows, and is summed together with them.</source>
        <translation>“%1” em “%2” é um total de outras linhas e está sendo somado com elas.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is %2 in %Ln row(s), which looks like a stand-in for “unknown” but is counted as a value.</source>
        <translation>
            <numerusform>“%1” é %2 em %Ln linha, o que parece indicar “desconhecido”, mas é contado como valor.</numerusform>
            <numerusform>“%1” é %2 em %Ln linhas, o que parece indicar “desconhecido”, mas é contado como valor.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is spelt %2 in “%3”.</source>
        <translation>“%1” está escrito como %2 em “%3”.</translation>
    </message>
    <message>
        <source>“%1” occurs nowhere in “%2”.</source>
        <translation>“%1” não ocorre em “%2”.</translation>
    </message>
    <message>
        <source>“%1” on line %2</source>
        <translation>“%1” na linha %2</translation>
    </message>
    <message>
        <source>“%1” was read as minutes and seconds, but could be hours and minutes</source>
        <translation>“%1” foi lido como minutos e segundos, mas pode ser horas e minutos</translation>
    </message>
    <message>
        <source>“Other” holds %1 more.</source>
        <translation>“Outros” reúne mais %1.</translation>
    </message>
    <message>
        <source>“Other” is the mean of %1 more.</source>
        <translation>“Outros” é a média de mais %1.</translation>
    </message>
    <message>
        <source>“Other” is the sum of %1 more.</source>
        <translation>“Outros” é a soma de mais %1.</translation>
    </message>
    <message>
        <source>“rowan %1” does not take --%2.</source>
        <translation>“rowan %1” não aceita --%2.</translation>
    </message>
    <message>
        <source>“rowan history” lists them.</source>
        <translation>“rowan history” as lista.</translation>
    </message>
    <message>
        <source>… and %1 more, which --json lists.</source>
        <translation>… e mais %1, que --json lista.</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more row(s). Save them all with --table.</source>
        <translation>
            <numerusform>… e mais %Ln linha. Salve todas com --table.</numerusform>
            <numerusform>… e mais %Ln linhas. Salve todas com --table.</numerusform>
        </translation>
    </message>
</context>
</TS>
