import type { VNode } from 'preact';
import type { Attachment } from '../stand-in/message.js';
import { useChat } from './context.js';

/** The playground serves the stand-in's files under the same paths. */
const localPath = ({ url }: Attachment): string => new URL(url).pathname;

export function Picture(props: { attachment?: Attachment; class: string; alt?: string | null }): VNode | null {
  const { attachment, class: kind, alt } = props;
  return attachment ? <img class={kind} src={localPath(attachment)} alt={alt ?? ''} /> : null;
}

export function AttachmentView({ attachment }: { attachment: Attachment }): VNode {
  const { me } = useChat();
  const { filename, content_type, size } = attachment;
  if (content_type.startsWith('image/'))
    return <Picture class="picture" attachment={attachment} alt={attachment.description} />;
  return (
    <div class="file">
      <a href={localPath(attachment)} download={filename}>
        {filename}
      </a>
      <small>
        {(size / 1000).toLocaleString(me.locale, { style: 'unit', unit: 'kilobyte', maximumSignificantDigits: 2 })}
      </small>
    </div>
  );
}
