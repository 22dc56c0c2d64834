import type { Approval } from '../core/approvals.js'
import { type Command, commandsIn } from './commands.js'
import type { Card } from './comment.js'
import type { Account, GitHub } from './github.js'
import type { Subject } from './subject.js'
import { readThreads, type ThreadComment, wasTouched } from './threads.js'

type Named = Omit<Approval, 'by'>

type Meaning = { named: Named[] } | { all: true } | { flaw: string }

/** An approval as it was written, before its author's standing is known. */
export type Claim = Meaning & { author: Account }

function shownBy({ id, rule, command, grant, readsWorkspace }: Card): Named {
  return { id, shown: { rule, command, grant, readsWorkspace } }
}

function meaningOfReply(parent: ThreadComment | undefined): Meaning {
  const card = parent?.isOurs ? parent.card : undefined
  if (!card) {
    return { flaw: 'it names no id and answers no intact comment of stepfence' }
  }
  if (card.verdict === 'deny') return { flaw: 'a deny cannot be approved' }
  if (card.isCut) return { flaw: 'a command that is shown cut needs its id' }
  return { named: [shownBy(card)] }
}

/** Where a comment shows the id, the person approved what that comment shows. */
function meaningOfIds(ids: string[], threads: ThreadComment[]): Meaning {
  const cards = threads.flatMap(({ card, isOurs }) =>
    card && isOurs && !card.isCut ? [card] : [],
  )
  const named = ids.flatMap((id) => {
    const showing = cards.filter((card) => card.id === id)
    return showing.length > 0 ? showing.map(shownBy) : [{ id }]
  })
  return { named }
}

function meaningOf(
  command: Command,
  parent: number | undefined,
  threads: ThreadComment[],
  head: string,
): Meaning {
  switch (command.kind) {
    case 'thread':
      return meaningOfReply(threads.find(({ id }) => id === parent))
    case 'ids':
      return meaningOfIds(command.ids, threads)
    case 'all':
      return command.commit === head
        ? { all: true }
        : { flaw: `\`all\` needs this commit's full hash, ${head}` }
    case 'malformed':
      return { flaw: 'only ids, or `all` and a hash, may follow `approve`' }
  }
}

export async function readClaims(
  github: GitHub,
  { number, head }: Subject,
): Promise<Claim[]> {
  const [threads, conversation] = await Promise.all([
    readThreads(github, number),
    github.listConversation(number),
  ])
  const comments = [
    ...threads,
    ...conversation.map((it) => ({ ...it, isEdited: wasTouched(it) })),
  ]
  return comments.flatMap(({ author, body, parent, isEdited }) =>
    commandsIn(body).map((command) => ({
      author,
      ...(isEdited
        ? { flaw: 'the comment was edited; write a new one' }
        : meaningOf(command, parent, threads, head)),
    })),
  )
}
