// postject ships no types.

declare module 'postject' {
  const postject: {
    inject(file: string, resource: string, data: Buffer, options: Record<string, string>): Promise<void>;
  };
  export default postject;
}
