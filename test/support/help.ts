import { buttonsOf, type Member } from '../../src/playground/stand-in/stand-in.js';

/** The text of every page of `/help`. */
export async function helpPages(member: Member): Promise<string> {
  const { message, text } = await member.command('help');
  const pages = [text];
  for (const { custom_id } of buttonsOf(message).filter(({ disabled }) => !disabled))
    pages.push((await member.click(message, { customId: custom_id })).text);
  return pages.join('\n');
}
