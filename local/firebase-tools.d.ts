// The parts of firebase-tools that the local backend uses. They are internal and ship without
// types, which is why package.json pins the version exactly.

declare module 'firebase-tools/lib/emulator/auth/apiSpec' {
  const apiSpec: {
    paths: Record<string, { parameters?: { $ref?: string }[] }>;
  };
  export default apiSpec;
}

declare module 'firebase-tools/lib/emulator/auth/state' {
  export interface User {
    localId: string;
    providerUserInfo?: { providerId: string }[];
  }
  export class AgentProjectState {
    constructor(projectId: string);
    users: Map<string, User>;
    createUserWithLocalId(localId: string, user: User): void;
  }
}

declare module 'firebase-tools/lib/emulator/auth/server' {
  import type { AgentProjectState } from 'firebase-tools/lib/emulator/auth/state';
  import type { RequestListener } from 'node:http';
  export function createApp(
    projectId: string,
    singleProjectMode: undefined,
    projects: Map<string, AgentProjectState>,
  ): Promise<RequestListener>;
}

declare module 'firebase-tools/lib/emulator/registry' {
  export const EmulatorRegistry: {
    set(name: 'storage', emulator: object): void;
  };
}

declare module 'firebase-tools/lib/emulator/storage/metadata' {
  export class StoredFileMetadata {
    static fromJSON(json: string, triggers: object): StoredFileMetadata;
    static toJSON(metadata: StoredFileMetadata): string;
  }
}

declare module 'firebase-tools/lib/emulator/storage' {
  import type { StoredFileMetadata } from 'firebase-tools/lib/emulator/storage/metadata';
  export class StorageEmulator {
    constructor(options: {
      projectId: string;
      host: string;
      port: number;
      rules: [];
    });
    getPersistenceTmpDir(): string;
    _files: Map<string, { metadata: StoredFileMetadata }>;
    _cloudFunctions: {
      dispatch(action: string, object: { bucket: string; name: string }): void;
    };
    _persistence: {
      _diskPathMap: Map<string, string>;
      deleteFile(key: string): void;
    };
  }
}

declare module 'firebase-tools/lib/emulator/storage/server' {
  import type { StorageEmulator } from 'firebase-tools/lib/emulator/storage';
  import type { RequestListener } from 'node:http';
  export function createApp(
    projectId: string,
    emulator: StorageEmulator,
  ): Promise<RequestListener>;
}
