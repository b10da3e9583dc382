import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { RequestRecord } from '../../src/playground/stand-in/stand-in.js';

/** The folder that holds Discord's `openapi.json`, when there is one. */
export const openApiDir = process.env.DISCORD_OPENAPI_DIR || undefined;

export interface OpenApiChecker {
  /** For `standIn.onRequest`. */
  check: (request: Pick<RequestRecord, 'method' | 'route' | 'body'>) => void;
  /** One line for each request that broke its schema. */
  problems: string[];
}

const loaded = new Map<string, ReturnType<typeof load>>();

function load(folder: string) {
  const { paths, components } = JSON.parse(readFileSync(join(folder, 'openapi.json'), 'utf8'));
  // Discord documents a permission set as a string of digits, and its schema has an integer.
  const permissions = components.schemas.ApplicationCommandUpdateRequest.properties.default_member_permissions;
  Object.assign(permissions, { type: ['string', ...permissions.type], pattern: '^\\d+$' });
  const ajv = new Ajv2020({ strict: false, validateFormats: false, validateSchema: false, inlineRefs: false });
  return { paths, ajv: ajv.addSchema({ paths, components }, 'discord') };
}

export function openApiChecker(folder: string): OpenApiChecker {
  const { paths, ajv } = loaded.get(folder) ?? load(folder);
  loaded.set(folder, { paths, ajv });
  const problems: string[] = [];
  const check: OpenApiChecker['check'] = ({ method, route, body }) => {
    const verb = method.toLowerCase();
    const operation = paths[route]?.[verb];
    if (!operation) return void problems.push(`${method} ${route}: Discord has no such route`);
    if (!operation.requestBody) return;
    const steps = ['paths', route, verb, 'requestBody', 'content', 'application/json', 'schema'];
    const pointer = steps.map((step) => encodeURIComponent(step.replaceAll('/', '~1'))).join('/');
    if (!ajv.validate(`discord#/${pointer}`, body)) problems.push(`${method} ${route}: ${ajv.errorsText()}`);
  };
  return { check, problems };
}
